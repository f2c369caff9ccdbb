package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.region.Budget;
import creditledger.store.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;

/**
 * This cell's copy of one budget.
 *
 * @param peer the other cell: the region if this is the home, and the home if this is the region
 * @param changed the entry that last changed it in a way that the peer must hear of
 * @param delivered whether the peer has acknowledged that
 */
public record BudgetCopy(String account, String peer, Budget budget, long changed, boolean delivered) {
    /** Rows are written in this order, so that two writers cannot deadlock. */
    public static final Comparator<BudgetCopy> LOCK_ORDER = Comparator.comparing(BudgetCopy::account)
            .thenComparing(copy -> copy.budget().id());

    static BudgetCopy read(ResultSet row) throws SQLException {
        return new BudgetCopy(
                row.getString("account"),
                row.getString("peer"),
                requireNonNull(StoredJson.MAPPER.readValue(row.getString("copy"), Budget.class)),
                row.getLong("changed"),
                row.getObject("due_at") == null);
    }

    public boolean atHome() {
        return peer.equals(budget.region());
    }

    /** In a region, how far the numbers of its reports are ahead of its entries. That is 0 until a restore loses some. */
    long reportOffset() {
        return budget.reportSequence() - changed;
    }

    BudgetCopy changedBy(Entry entry, Budget after) {
        return new BudgetCopy(account, peer, after, entry.sequence(), false);
    }
}
