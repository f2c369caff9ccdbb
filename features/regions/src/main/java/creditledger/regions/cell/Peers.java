package creditledger.regions.cell;

import creditledger.regions.cell.Greeting.Mark;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.SqlArrayValue;

/**
 * Keeps what the other cells say of their histories. A cell learns that it was restored when a peer names an entry that
 * it no longer has. A database speaks for a peer only once it has answered at that peer's address, which a copy that
 * runs elsewhere never does.
 */
public final class Peers {
    private static final Logger LOG = LoggerFactory.getLogger(Peers.class);

    /** A restore starts a server, or makes a database or its tables anew. */
    private static final String GREETING = """
            select l.*, c.identity, ledger.readable_level() as own_format, coalesce(e.position, 0) as position, coalesce(encode(e.hash, 'hex'), '') as hash,
                   md5(concat_ws(' ', extract(epoch from pg_postmaster_start_time()), 'ledger.event'::regclass::oid,
                                 (select oid from pg_database where datname = current_database()))) as own_incarnation,
                   clock_timestamp() as clock
            from ledger.cell c, ledger.link l
            left join (select position, hash from ledger.event order by position desc limit 1) e on true
            where l.peer = ?""";

    private static final String FIND_RESTORE = """
            update ledger.link set epoch = :epoch + 1, lost_through = to_timestamp(:millis / 1000.0)
            where peer = :peer and (epoch < :epoch or epoch = :epoch and :position > 0 and not exists (
                select from ledger.event where position = :position and encode(hash, 'hex') = :hash))""";

    /** A new incarnation counts only if the head that it has just checked is still the newest one seen. */
    private static final String RECOGNIZE = """
            update ledger.link set incarnation = :incarnation
            where peer = :peer and incarnation is distinct from :incarnation and seen_epoch = :epoch and seen_position = :position""";

    private static final String ADVANCE = """
            update ledger.link set seen_epoch = :epoch, seen_position = :position, seen_hash = :hash,
                seen_at = to_timestamp(:millis / 1000.0), format = :format, heard_at = now()
            where peer = :peer and incarnation = :incarnation and (seen_epoch, seen_position) <= (:epoch, :position)""";

    private final JdbcClient sql;
    private final Set<String> recovering = ConcurrentHashMap.newKeySet();

    /**
     * How this cell stands with one peer.
     *
     * @param heard whether the peer has ever answered with a greeting
     * @param epoch how often the peer has shown that this cell was restored
     * @param restores how often either of the two was
     * @param lostThrough set until this cell has caught up: its entries with a later time were written after the restore
     * @param resendDue whether the copies have yet to be sent again since the last restore
     */
    public record State(
            boolean heard,
            long epoch,
            long restores,
            @Nullable Instant lostThrough,
            boolean resendDue) {}

    public Peers(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    public void add(String peer) {
        sql.sql("insert into ledger.link (peer) values (?) on conflict do nothing")
                .param(peer)
                .update();
    }

    public State state(String peer) {
        State state = sql.sql("select * from ledger.link where peer = ?")
                .param(peer)
                .query((row, number) -> {
                    long restores = row.getLong("epoch") + row.getLong("seen_epoch");
                    Timestamp lostThrough = row.getTimestamp("lost_through");
                    return new State(
                            row.getString("incarnation") != null,
                            row.getLong("epoch"),
                            restores,
                            lostThrough == null ? null : lostThrough.toInstant(),
                            lostThrough != null || restores != row.getLong("resent_at_epoch"));
                })
                .optional()
                .orElse(new State(false, 0, 0, null, false));
        if (state.lostThrough() == null) {
            recovering.remove(peer);
        } else {
            recovering.add(peer);
        }
        return state;
    }

    /** Whether this cell has yet to learn from the peer what it lost, as of this node's last look. It reads no database. */
    public boolean recovering(@Nullable String peer) {
        return peer != null && recovering.contains(peer);
    }

    /** Ends the recovery and the resending that this state called for, unless there has been another restore since. */
    public void caughtUp(String peer, State state) {
        sql.sql("update ledger.link set lost_through = null, resent_at_epoch = ? where peer = ? and epoch = ?")
                .params(state.restores(), peer, state.epoch())
                .update();
        state(peer);
    }

    public Greeting greetingFor(String peer) {
        return sql.sql(GREETING)
                .param(peer)
                .query((row, number) -> new Greeting(
                        row.getString("identity"),
                        row.getString("own_incarnation"),
                        row.getInt("own_format"),
                        row.getObject("lost_through") != null,
                        new Mark(
                                row.getLong("epoch"),
                                row.getLong("position"),
                                row.getString("hash"),
                                row.getTimestamp("clock").getTime()),
                        new Mark(
                                row.getLong("seen_epoch"),
                                row.getLong("seen_position"),
                                row.getString("seen_hash"),
                                row.getTimestamp("seen_at").getTime())))
                .single();
    }

    /**
     * Takes in a greeting, and returns whether its sender speaks for the peer.
     *
     * @param asked our own greeting, if this one answered it at the peer's address
     */
    public boolean hear(String peer, Greeting theirs, @Nullable Greeting asked) {
        if (sql.sql("select exists (select from ledger.peer where name = ? and identity::text <> ?)")
                .params(peer, theirs.identity())
                .query(Boolean.class)
                .single()) {
            return false;
        }
        if (update(FIND_RESTORE, peer, theirs, theirs.seen()) > 0) {
            recovering.add(peer);
            LOG.warn(
                    "This cell was restored: {} has seen entries that it no longer has. Their budgets will be compared",
                    peer);
        }
        if (asked != null) {
            update(RECOGNIZE, peer, theirs, asked.seen());
        }
        return update(ADVANCE, peer, theirs, theirs.head()) > 0
                || sql.sql(
                                "select exists (select from ledger.link where peer = ? and incarnation = ? and seen_epoch = ?)")
                        .params(peer, theirs.incarnation(), theirs.head().epoch())
                        .query(Boolean.class)
                        .single();
    }

    /** Returns false if newer copies were taken already. A copy may come late, but the freeze beside it may not. */
    public boolean takeCopiesAsOf(String peer, Mark head) {
        return sql.sql("update ledger.link set copies_as_of = :head where peer = :peer and copies_as_of <= :head")
                        .param("peer", peer)
                        .param("head", new SqlArrayValue("bigint", head.epoch(), head.position()))
                        .update()
                > 0;
    }

    /** Notes that the peer has answered a heartbeat, and how far its clock was ahead. */
    void noteAnswer(String peer, long skewMillis) {
        sql.sql("update ledger.link set answered_at = now(), clock_skew_ms = ? where peer = ?")
                .params(skewMillis, peer)
                .update();
    }

    private int update(String statement, String peer, Greeting theirs, Mark mark) {
        return sql.sql(statement)
                .params(Map.of(
                        "peer",
                        peer,
                        "incarnation",
                        theirs.incarnation(),
                        "format",
                        theirs.format(),
                        "epoch",
                        mark.epoch(),
                        "position",
                        mark.position(),
                        "hash",
                        mark.hash(),
                        "millis",
                        mark.millis()))
                .update();
    }
}
