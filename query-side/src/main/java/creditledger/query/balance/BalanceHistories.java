package creditledger.query.balance;

import creditledger.query.table.QueryDatabase;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Samples an account's balance with a fixed number of probes, however long its history is. */
@Component
final class BalanceHistories {
    private static final int STEPS = 100;

    /** Even steps of time keep the quiet stretches right, and even steps of sequence show the bursts. */
    private static final String SAMPLE = """
            with timed as materialized (
              select projection.last_before(:account, t.start + (t.until - t.start) * step / :steps) as sequence
              from (select cast(:start as timestamptz), cast(:until as timestamptz)) t (start, until),
                   generate_series(0, :steps) step),
            chosen as (
              select sequence from timed
              union
              select low + (high - low) * step / :steps
              from (select min(sequence), max(sequence) from timed) s (low, high), generate_series(0, :steps) step)
            select e.* from chosen c, lateral (
              select sequence, recorded_at, available, reserved from projection.ledger_entry
              where account = :account and sequence = c.sequence limit 1) e
            order by e.sequence
            """;

    private final JdbcClient sql;

    BalanceHistories(QueryDatabase tables) {
        this.sql = JdbcClient.create(tables.sql());
    }

    BalanceHistory between(String account, @Nullable Instant from, Instant to) {
        Instant opened = openedAt(account).orElse(to);
        Instant start = from == null || from.isBefore(opened) ? opened : from;
        if (start.isAfter(to)) {
            return new BalanceHistory(to, to, List.of());
        }
        List<BalanceHistory.BalancePoint> points = sql.sql(SAMPLE)
                .param("account", account)
                .param("start", start.atOffset(ZoneOffset.UTC))
                .param("until", to.plusMillis(1).atOffset(ZoneOffset.UTC))
                .param("steps", STEPS)
                .query(BalanceHistory.BalancePoint.class)
                .list();
        return new BalanceHistory(start, to, points);
    }

    private Optional<Instant> openedAt(String account) {
        return sql.sql("select recorded_at from projection.ledger_entry where account = ? and sequence = 1")
                .param(account)
                .query(OffsetDateTime.class)
                .optional()
                .map(OffsetDateTime::toInstant);
    }

    /**
     * An account's balance over a period, in a bounded number of points.
     *
     * @param from the period's start, or the account's first entry if that is later
     * @param points oldest first. The first may be from before the period, and is then the balance that it began with
     */
    record BalanceHistory(Instant from, Instant to, List<BalancePoint> points) {
        /** The balance that an entry left. */
        record BalancePoint(long sequence, Instant recordedAt, long available, long reserved) {}
    }
}
