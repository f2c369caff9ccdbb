package creditledger.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * An entry and its position among those of all accounts. Positions rise in commit order, with gaps.
 *
 * @param stepSize how many of the account's entries, up to this one, took effect as one step, such as an atomic batch or
 *     a renewal. It is 1 for most entries, and 0 if the step goes on with the next
 */
public record FeedItem(long position, StoredEntry stored, int stepSize) {
    static FeedItem read(String account, ResultSet row) throws SQLException {
        return new FeedItem(
                row.getLong("position"),
                StoredEntry.read(account, row),
                requireNonNullElse(row.getObject("step_size", Integer.class), 1));
    }

    public FeedPosition place() {
        return new FeedPosition(position, stored.hash());
    }
}
