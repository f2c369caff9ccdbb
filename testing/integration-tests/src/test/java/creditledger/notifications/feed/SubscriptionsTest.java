package creditledger.notifications.feed;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.Postgres;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import creditledger.store.Slice;
import creditledger.store.background.Leases;
import creditledger.store.background.Leases.Lease;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class SubscriptionsTest {
    private final DataSource database = Postgres.migrated("ledger");
    private final JdbcTemplate sql = new JdbcTemplate(database);
    private final Feed feed = new Feed(database);
    private final Subscriptions subscriptions = new Subscriptions(database, feed);

    @Test
    void aNodeThatWasReplacedChangesNothing() {
        subscriptions.add("reader", FeedPosition.START);
        store("old", 1, 2);
        Lease old = takeOver();
        Lease taken = takeOver();

        assertThat(subscriptions.advance(old, FeedPosition.START, feed.end())).isFalse();
        assertThat(unread()).containsExactly("old 1", "old 2");
        assertThat(subscriptions.advance(taken, FeedPosition.START, feed.end())).isTrue();
        assertThat(unread()).isEmpty();
    }

    @Test
    void aPageThatWasReadBeforeARestoreDoesNotMoveTheSubscriptionPastTheNewEntries() {
        subscriptions.add("reader", FeedPosition.START);
        store("old", 1, 3);
        FeedPosition read = feed.end();
        loseEntriesAfter(1);
        store("new", 2, 4);

        assertThat(subscriptions.advance(takeOver(), FeedPosition.START, read)).isFalse();
        assertThat(unread()).containsExactly("old 1", "new 2", "new 3", "new 4");
    }

    @Test
    void aSubscriptionWhoseEntryIsLostGoesBackToItsStart() {
        store("old", 1, 1);
        FeedPosition start = feed.end();
        subscriptions.add("reader", start);
        store("old", 2, 4);
        assertThat(subscriptions.advance(takeOver(), start, feed.end())).isTrue();
        loseEntriesAfter(2);
        store("new", 3, 5);

        assertThat(unread()).containsExactly("old 2", "new 3", "new 4", "new 5");
    }

    private Lease takeOver() {
        sql.update("update ledger.lease set lapses_at = '-infinity'");
        return new Leases(database, "ledger.lease")
                .claim("reader", Subscriptions.LEASE_TIME)
                .orElseThrow();
    }

    private void store(String account, int firstPosition, int lastPosition) {
        sql.update("""
                insert into ledger.event (position, sequence, account, hash, payload) overriding system value
                select n, n, ?, sha256((?::text || n)::bytea), '{}' from generate_series(?, ?) n""", account, account, firstPosition, lastPosition);
    }

    private void loseEntriesAfter(int position) {
        sql.execute("alter table ledger.event disable trigger append_only");
        sql.update("delete from ledger.event where position > ?", position);
    }

    private List<String> unread() {
        return subscriptions.read("reader", 100, Slice.BYTES).entries().items().stream()
                .map(item -> item.stored().account() + " " + item.position())
                .toList();
    }
}
