package creditledger.store.background;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Decides which node does a job. A lease is a row that lapses by the database's clock, so a node that dies or freezes
 * loses it. A write that a former holder must not make checks the lease's term in the same statement.
 */
public final class Leases {
    /** A holder stops this long before another node may take over. */
    private static final Duration MARGIN = Duration.ofSeconds(1);

    private final UUID node = UUID.randomUUID();
    private final JdbcClient sql;
    private final String table;

    /**
     * This node's right to do a job.
     *
     * @param term rises with each takeover
     * @param untilNanos when it lapses, on {@link System#nanoTime}
     */
    public record Lease(String job, long term, long untilNanos) {
        public boolean holds() {
            return System.nanoTime() - untilNanos < 0;
        }
    }

    /** The table has the columns of {@code ledger.lease}. */
    public Leases(DataSource database, String table) {
        this.sql = JdbcClient.create(database);
        this.table = table;
    }

    public Optional<Lease> claim(String job, Duration time) {
        return claim(List.of(job), time).stream().findFirst();
    }

    /** Renews this node's leases on these jobs, and takes those that nobody holds. */
    public List<Lease> claim(Collection<String> jobs, Duration time) {
        long until = System.nanoTime() + time.minus(MARGIN).toNanos();
        return sql.sql("""
                        insert into %s as held (job, owner, term, lapses_at)
                        select job, ?, 1, now() + ? * interval '1 millisecond' from unnest(?::text[]) job order by job
                        on conflict (job) do update
                        set term = held.term + (held.owner <> excluded.owner)::int,
                            owner = excluded.owner, lapses_at = excluded.lapses_at
                        where held.owner = excluded.owner or held.lapses_at < now()
                        returning job, term""".formatted(table))
                .params(node, time.toMillis(), jobs.toArray(String[]::new))
                .query((row, number) -> new Lease(row.getString(1), row.getLong(2), until))
                .list();
    }

    /** Lets another node take these jobs over at once. */
    public void release(Collection<String> jobs) {
        sql.sql("update %s set lapses_at = '-infinity' where owner = ? and job = any (?)".formatted(table))
                .params(node, jobs.toArray(String[]::new))
                .update();
    }
}
