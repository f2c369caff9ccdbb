package creditledger.store;

import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Finds the accounts whose deadline has come. It only reads: a wake-up changes inside an append or not at all. */
public final class WakeUps {
    private final JdbcTemplate sql;

    public WakeUps(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    /** The accounts that have been due the longest, by the ledger's clock. */
    public List<String> due(int limit) {
        return sql.query(
                "select account from ledger.wake_up where due_at <= (select ledger.now()) order by due_at limit ?",
                (row, number) -> row.getString(1),
                limit);
    }
}
