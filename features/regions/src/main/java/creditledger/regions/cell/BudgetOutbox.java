package creditledger.regions.cell;

import java.util.Comparator;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** The copies that a peer has yet to acknowledge. Each stays due until it has, however often that takes. */
public final class BudgetOutbox {
    static final Comparator<BudgetCopy> LOCK_ORDER = Comparator.comparing(BudgetCopy::account)
            .thenComparing(copy -> copy.budget().id());

    private final JdbcTemplate sql;

    public BudgetOutbox(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    /** Those that have waited longest. They go to the back, so one that the peer refuses holds up no other. */
    public List<BudgetCopy> take(String peer, int limit) {
        return sql.query("""
                update ledger.budget set due_at = now() + interval '2 seconds'
                where (account, budget_id) in (
                    select account, budget_id from ledger.budget where peer = ? and due_at <= now()
                    order by due_at limit ? for update skip locked)
                returning *""", (row, number) -> BudgetCopy.read(row), peer, limit);
    }

    /** One that has changed since it was taken stays due. */
    public void acknowledge(List<BudgetCopy> copies) {
        sql.batchUpdate(
                "update ledger.budget set due_at = null where account = ? and budget_id = ? and changed = ?",
                copies.stream()
                        .sorted(LOCK_ORDER)
                        .map(copy -> new Object[] {copy.account(), copy.budget().id(), copy.changed()})
                        .toList());
    }
}
