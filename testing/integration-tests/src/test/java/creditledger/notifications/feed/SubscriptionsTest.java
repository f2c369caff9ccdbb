package creditledger.notifications.feed;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.Postgres;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.StoredEntry;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class SubscriptionsTest {
    @Test
    void oneNodeReadsAtATimeAndOneThatWasReplacedChangesNothing() {
        DataSource database = Postgres.migrated("ledger");
        Subscriptions first = new Subscriptions(database);
        Subscriptions second = new Subscriptions(database);
        JdbcTemplate sql = new JdbcTemplate(database);
        first.addFromStart("reader");
        Lease old = first.claim("reader").get(0);
        sql.update("update ledger.subscription set lease_until = 'infinity'");
        assertThat(second.claim("reader")).isEmpty();
        assertThat(first.claim("reader").get(0).term()).isEqualTo(old.term());

        sql.update("update ledger.subscription set lease_until = '-infinity'");
        Lease taken = second.claim("reader").get(0);
        first.advance(old, List.of(new FeedItem(9, new StoredEntry("acme", 1, "ab", 0, "{}"))));
        assertThat(first.place(old)).isEmpty();
        assertThat(second.place(taken)).contains(FeedPosition.START);
        second.release("reader");
        assertThat(first.claim("reader")).hasSize(1);
    }
}
