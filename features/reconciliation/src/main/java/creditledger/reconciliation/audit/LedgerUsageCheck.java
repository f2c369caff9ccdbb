package creditledger.reconciliation.audit;

import creditledger.api.value.FindingKind;
import creditledger.query.projection.BackgroundThrottle;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Row;
import creditledger.query.usage.LedgerUsageRow;
import creditledger.reconciliation.replay.Discrepancy;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Checks the table that sums up all accounts against the audit table, which the replay checks against the store. */
final class LedgerUsageCheck {
    private static final int ENTRIES_PER_STATEMENT = 250_000;
    private static final Duration LONGEST_STATEMENT = Duration.ofMinutes(10);
    private static final long QUARTER_SECONDS = 900;

    /** The quarter hours that cut the check into statements of about {@code :entries} entries each. */
    private static final String CUTS = """
            select start::text from (
              select start, entries, sum(entries) over (order by start) as so_far
              from ledger_usage where label = '' and seconds = 900 and start >= cast(:from as timestamptz)) quarter
            where div(so_far, :entries) > div(so_far - entries, :entries) order by quarter.start""";

    /** The digests of the rows that there should be, less those of the rows that there are, but for full series. */
    private static final String DIFFERENCE = """
            with recursive
            entry as not materialized (
              select recorded_at, labels, (type = 'declined')::int as declines, coalesce(credits_granted, 0) as granted,
                     coalesce(credits_captured, 0) as captured, coalesce(credits_refunded, 0) as refunded
              from ledger_entry where recorded_at >= cast(:from as timestamptz) and recorded_at < cast(:to as timestamptz)),
            fine (start, entries, declines, granted, captured, refunded) as (
              select date_bin('5 s', recorded_at, 'epoch'), count(*), sum(declines), sum(granted), sum(captured), sum(refunded)
              from entry group by 1),
            kind (label, seconds) as (
              (select label, seconds from ledger_usage order by 1, 2 limit 1)
              union all
              select next.* from kind, lateral (
                select label, seconds from ledger_usage u where (u.label, u.seconds) > (kind.label, kind.seconds)
                order by 1, 2 limit 1) next),
            sums (sign, label, seconds, value, start, entries, declines, granted, captured, refunded) as (
              select 1, '' collate "C", 5, '' collate "C", * from fine
              union all
              select 1, '', 900, '', date_bin('900 s', start, 'epoch'),
                     sum(entries), sum(declines), sum(granted), sum(captured), sum(refunded)
              from fine group by 5
              union all
              select 1, key, 900, value, date_bin('900 s', recorded_at, 'epoch'),
                     count(*), sum(declines), sum(granted), sum(captured), sum(refunded)
              from entry, jsonb_each_text(labels) where labels is not null and (captured <> 0 or refunded <> 0) group by 2, 4, 5
              union all
              select -1, kind.*, stored.* from kind, lateral (
                select value, start, entries, declines, granted, captured, refunded from ledger_usage u
                where u.label = kind.label and u.seconds = kind.seconds
                  and start >= cast(:from as timestamptz) and start < cast(:to as timestamptz) offset 0) stored)
            select coalesce(sum(difference), 0) from (
              select sum(sign::numeric * hashtextextended(
                (label, seconds, value, extract(epoch from start), entries, declines, granted, captured, refunded)::text, 0)) as difference
              from sums group by label, start having count(*) filter (where sign < 0) < :values) series""";

    private final QueryTables tables;
    private final QueryDatabase database;
    private final JdbcClient sql;
    private BigDecimal difference = BigDecimal.ZERO;

    LedgerUsageCheck(QueryTables tables, QueryDatabase database) {
        this.tables = tables;
        this.database = database;
        this.sql = JdbcClient.create(database.sql());
    }

    /** Checks the rows from a time on, or all. Returns the time before which no row that it has checked will change. */
    Instant run(Optional<Instant> since, BackgroundThrottle throttle) throws InterruptedException {
        long complete =
                tables.inSnapshot(position -> sql.sql("select extract(epoch from complete_through) from progress")
                        .query(Long.class)
                        .single());
        List<String> cuts = new ArrayList<>(List.of(since.map(Instant::toString).orElse("-infinity")));
        cuts.addAll(tables.inSnapshot(position -> sql.sql(CUTS)
                .param("from", cuts.get(0))
                .param("entries", ENTRIES_PER_STATEMENT)
                .query((row, number) -> row.getString(1))
                .list()));
        cuts.add("infinity");
        for (int i = 1; i < cuts.size(); i++) {
            difference = difference.add(differenceBetween(cuts.get(i - 1), cuts.get(i)));
            throttle.pauseIfBusy();
        }
        return Instant.ofEpochSecond(complete - complete % QUARTER_SECONDS);
    }

    private BigDecimal differenceBetween(String from, String to) {
        return tables.inSnapshot(position -> {
            database.allowBitmapScans();
            database.allowStatementsOf(LONGEST_STATEMENT);
            return sql.sql(DIFFERENCE)
                    .param("from", from)
                    .param("to", to)
                    .param("values", LedgerUsageRow.MOST_VALUES)
                    .query(BigDecimal.class)
                    .single();
        });
    }

    Optional<Discrepancy> discrepancy() {
        return difference.signum() == 0
                ? Optional.empty()
                : Optional.of(Discrepancy.drift(
                        FindingKind.PROJECTION_DRIFT,
                        Row.ALL_ACCOUNTS,
                        "A replay differs from ledger_usage",
                        List.of(difference.toString())));
    }
}
