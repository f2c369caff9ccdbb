package creditledger.regions.budget;

import creditledger.api.region.BudgetStatus;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopy;
import creditledger.web.Parameters;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists the budgets of all accounts, as far as the table of copies has followed the feed. */
@Component
final class BudgetList {
    /** The status is found as text, because a cast to JSON would let one damaged copy fail the whole list. */
    private static final String KEYS = """
            select account, budget_id from ledger.budget
            where (account, budget_id) > (:account, :id)
                and (:status::text is null or strpos(copy, '"status":"' || :status || '"') > 0)
                and (:delivered::boolean is null or (due_at is null) = :delivered)
            order by account, budget_id limit :limit""";

    private final JdbcClient sql;
    private final BudgetCopies copies;

    /** A budget's place in the list. No id has a space, so one parts the two in a cursor. */
    record Key(String account, String budgetId) {
        static final Key FIRST = new Key("", "");

        static Key parse(String text) {
            int space = text.indexOf(' ');
            return new Key(
                    Parameters.account(text.substring(0, Math.max(space, 0))),
                    Parameters.reference("id", text.substring(space + 1)));
        }

        String text() {
            return account + " " + budgetId;
        }
    }

    BudgetList(DataSource database, BudgetCopies copies) {
        this.sql = JdbcClient.create(database);
        this.copies = copies;
    }

    List<BudgetCopy> after(Key last, @Nullable BudgetStatus status, @Nullable Boolean delivered, int limit) {
        List<Key> keys = sql.sql(KEYS)
                .param("account", last.account())
                .param("id", last.budgetId())
                .param("status", status == null ? null : status.code())
                .param("delivered", delivered)
                .param("limit", limit)
                .query((row, number) -> new Key(row.getString(1), row.getString(2)))
                .list();
        Map<Key, BudgetCopy> found = copies
                .inTable(keys.stream().map(Key::account).distinct().toList())
                .stream()
                .collect(Collectors.toMap(
                        copy -> new Key(copy.account(), copy.budget().id()), Function.identity()));
        return keys.stream().filter(found::containsKey).map(found::get).toList();
    }
}
