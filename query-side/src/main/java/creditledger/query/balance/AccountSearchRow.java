package creditledger.query.balance;

import creditledger.api.value.SearchText;
import creditledger.query.table.Row;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** An account's id, as a search compares it. */
@Entity
@Table(name = "account_search")
public class AccountSearchRow implements Row {
    @Id
    private String account;

    @SuppressWarnings("UnusedVariable") // Only SQL reads it.
    private String searchText;

    protected AccountSearchRow() {}

    public AccountSearchRow(String account) {
        this.account = account;
        this.searchText = SearchText.of(account);
    }

    @Override
    public String account() {
        return account;
    }

    @Override
    public Object key() {
        return account;
    }
}
