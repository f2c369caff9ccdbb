package creditledger.notifications.feed;

import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How far each subscriber has read the feed, and which node reads for it. */
@Component
public final class Subscriptions {
    private static final int LEASE_SECONDS = 6;

    private final UUID node = UUID.randomUUID();
    private final JdbcClient sql;

    Subscriptions(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    /** Renews this node's leases on the subscriptions whose ids start so, and takes those that nobody holds. */
    public List<Lease> claim(String idPrefix) {
        long until = System.nanoTime() + TimeUnit.SECONDS.toNanos(LEASE_SECONDS - 1);
        return sql.sql("""
                        update ledger.subscription
                        set term = term + (owner is distinct from :node)::int, owner = :node,
                            lease_until = now() + make_interval(secs => :seconds)
                        where id = any (array(
                            select id from ledger.subscription
                            where starts_with(id, :prefix) and (owner = :node or lease_until < now())
                            order by id for no key update))
                        returning id, term""")
                .param("node", node)
                .param("seconds", LEASE_SECONDS)
                .param("prefix", idPrefix)
                .query((row, number) -> new Lease(row.getString(1), row.getLong(2), until))
                .list();
    }

    /** Lets another node take over at once. */
    public void release(String idPrefix) {
        sql.sql(
                        "update ledger.subscription set owner = null, lease_until = '-infinity' where starts_with(id, ?) and owner = ?")
                .params(idPrefix, node)
                .update();
    }

    /** Adds a subscriber to the whole feed, unless it is there. */
    public void addFromStart(String id) {
        sql.sql("insert into ledger.subscription (id, position, hash) values (?, ?, ?) on conflict do nothing")
                .params(id, FeedPosition.START.position(), FeedPosition.START.hash())
                .update();
    }

    /** Empty if the subscription is gone, or another node has taken it over. */
    public Optional<FeedPosition> place(Lease lease) {
        return sql.sql("select position, hash from ledger.subscription where id = ? and term = ?")
                .params(lease.subscription(), lease.term())
                .query((row, number) -> new FeedPosition(row.getLong(1), row.getString(2)))
                .optional();
    }

    /** Moves past a page of the feed. */
    public void advance(Lease lease, List<FeedItem> page) {
        if (!page.isEmpty()) {
            FeedPosition place = page.get(page.size() - 1).place();
            sql.sql("update ledger.subscription set position = ?, hash = ? where id = ? and term = ?")
                    .params(place.position(), place.hash(), lease.subscription(), lease.term())
                    .update();
        }
    }
}
