package creditledger.notifications.feed;

import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.Slice;
import creditledger.store.background.Leases.Lease;
import java.time.Duration;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How far each webhook and Kafka topic has read the feed. A subscription's id is also the job of its lease. */
@Component
public final class Subscriptions {
    public static final Duration LEASE_TIME = Duration.ofSeconds(6);

    private static final Logger LOG = LoggerFactory.getLogger(Subscriptions.class);

    private final JdbcClient sql;
    private final Feed feed;

    /** The entries that follow a subscription's place. */
    public record Unread(FeedPosition place, Slice<FeedItem> entries) {
        public FeedPosition end() {
            return entries.items().isEmpty() ? place : entries.last().place();
        }
    }

    Subscriptions(DataSource database, Feed feed) {
        this.sql = JdbcClient.create(database);
        this.feed = feed;
    }

    /** Adds a subscription to the entries after a place, unless it is there. */
    public void add(String id, FeedPosition start) {
        sql.sql("""
                        insert into ledger.subscription (id, position, hash, start_position) values (?, ?, ?, ?)
                        on conflict do nothing""")
                .params(id, start.position(), start.hash(), start.position())
                .update();
    }

    public Unread read(String id, int limit, int mostBytes) {
        FeedPosition place = sql.sql("select position, hash from ledger.subscription where id = ?")
                .param(id)
                .query(FeedPosition.class)
                .single();
        try {
            return new Unread(place, feed.after(place, limit, mostBytes));
        } catch (Feed.Diverged lost) {
            LOG.warn("{}, so the subscription {} goes back to its start", lost.getMessage(), id);
            rewind(id, place);
            return read(id, limit, mostBytes);
        }
    }

    /** Nothing tells how many positions were used again, so only a return to the start is sure to skip no entry. */
    private void rewind(String id, FeedPosition lost) {
        sql.sql("""
                        update ledger.subscription s set (position, hash) = (
                            (select position, encode(hash, 'hex') from ledger.event
                             where position <= s.start_position order by position desc limit 1)
                            union all select 0, ? order by 1 desc limit 1)
                        where id = ? and hash = ?""").params(FeedPosition.START.hash(), id, lost.hash()).update();
    }

    /**
     * Moves a subscription on. Returns false, and changes nothing, if another node has taken the lease over, or the
     * database was restored since the entries were read.
     */
    public boolean advance(Lease lease, FeedPosition from, FeedPosition to) {
        int rows = sql.sql("""
                        update ledger.subscription set position = :position, hash = :hash
                        where id = :id and hash = :from
                            and exists (select from ledger.lease where job = :id and term = :term)
                            and (:hash = :from or exists (
                                select from ledger.feed_after(:position - 1, 1) e
                                where e.position = :position and e.hash = decode(:hash, 'hex')))""")
                .param("id", lease.job())
                .param("term", lease.term())
                .param("from", from.hash())
                .param("position", to.position())
                .param("hash", to.hash())
                .update();
        return rows > 0;
    }
}
