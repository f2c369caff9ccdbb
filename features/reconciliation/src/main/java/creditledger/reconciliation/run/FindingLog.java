package creditledger.reconciliation.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import creditledger.api.value.Coded;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Times;
import creditledger.query.projection.LostEntries;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.run.Finding.FindingStatus;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The findings of all runs. One that is seen again stays the same finding, and stays dismissed until it grows. */
@Component
public final class FindingLog implements LostEntries {
    private static final int CLOSED_PER_STATEMENT = 5_000;

    /** A fault gets a new finding if it was repaired before this run began, or is not the one that was dismissed. */
    private static final String RETIRE = """
            update ledger.finding set standing = false
            where standing and account = ? and kind = ? and subject = ?
              and (status = 'repaired' and handled_at < (select started_at from ledger.reconciliation where id = ?)
                   or status = 'dismissed' and not evidence @> ?::text[])""";

    /** A repair that is under way keeps its amount, so that a retry is the same command. One run may bring evidence in parts. */
    private static final String RECORD = """
            with seen as (
              insert into ledger.finding as f (account, kind, subject, seen_by, operation_id, sequence, amount, detail, evidence)
              values (?, ?, ?, ?, ?, ?, ?, ?, ?)
              on conflict (account, kind, subject) where standing do update
              set seen_at = now(), seen_by = excluded.seen_by, detail = excluded.detail,
                  amount = case f.status when 'open' then excluded.amount else f.amount end,
                  evidence = case when f.status = 'dismissed' then f.evidence
                                  when f.seen_by = excluded.seen_by then f.evidence || excluded.evidence
                                  else excluded.evidence end
              returning seen_by, id)
            insert into ledger.reconciliation_finding select * from seen on conflict do nothing""";

    /**
     * A broken chain stays open until it is dismissed, because its evidence can vanish. A dismissal lapses with
     * the evidence that it covered. A run says nothing of an orphan that may be too young for it, nor of an account
     * whose chain it found broken.
     */
    private static final String CLOSE_UNSEEN = """
            update ledger.finding set standing = false, status = case status when 'open' then 'gone' else status end
            where id in (
              select f.id from ledger.reconciliation run, ledger.finding f
              join ledger.reconciliation last on last.id = f.seen_by
              where run.id = ? and f.kind <> all (?) and f.standing and f.seen_at < run.started_at and f.account = coalesce(run.account, f.account)
                and (f.status = 'open' and f.kind <> 'broken_chain'
                     or f.status = 'dismissed' and f.evidence <> '{}')
                and not exists (select from ledger.finding chain where chain.standing and chain.account = f.account
                                  and chain.kind = 'broken_chain' and chain.seen_at >= run.started_at)
                and (f.kind <> 'orphaned_charge'
                     or run.older_than_seconds <= last.older_than_seconds + extract(epoch from run.started_at - last.started_at))
              limit ? for update of f)""";

    /** The last parked event closes its finding as it goes, but it may have gone before the run had recorded that. */
    private static final String CLOSE_UNPARKED = """
            update ledger.finding f set standing = false, status = 'gone'
            where id in (select finding from ledger.reconciliation_finding where reconciliation = ?) and status = 'open'
              and case kind when 'unknown_reservation' then (
                select true from ledger.parked_event p where p.id = any (f.evidence::bigint[]) and p.state <> 'dismissed' limit 1
              ) is null end""";

    private final JdbcTemplate sql;

    /** Null matches anything. */
    record Filter(
            @Nullable String run,
            @Nullable FindingStatus status,
            @Nullable FindingKind kind,
            @Nullable String account) {}

    public FindingLog(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    void record(String run, List<Discrepancy> discrepancies) {
        for (Discrepancy found : discrepancies) {
            String[] evidence = found.evidence().toArray(String[]::new);
            sql.update(RETIRE, found.account(), found.kind().code(), found.subject(), run, evidence);
            sql.update(
                    RECORD,
                    found.account(),
                    found.kind().code(),
                    found.subject(),
                    run,
                    found.operationId(),
                    found.sequence(),
                    found.amount(),
                    found.detail(),
                    evidence);
        }
    }

    /** No run can see lost entries again, so their finding has no run, and only a dismissal closes it. */
    @Override
    public void record(List<Loss> losses) {
        sql.batchUpdate(
                """
                insert into ledger.finding (kind, account, subject, sequence, detail) values ('entries_lost', ?, ?, ?, ?)
                on conflict (account, kind, subject) where standing do nothing""",
                losses.stream()
                        .map(loss ->
                                new Object[] {loss.account(), loss.lastHash(), loss.firstSequence(), describe(loss)})
                        .toList());
    }

    private static String describe(Loss loss) {
        return "The store has lost entries %s to %s, recorded from %s to %s. They changed available by %s. Their amounts by type: %s. The last one's hash: %s"
                .formatted(
                        loss.firstSequence(),
                        loss.lastSequence(),
                        Times.format(loss.firstRecordedAt()),
                        Times.format(loss.lastRecordedAt()),
                        loss.delta(),
                        new TreeMap<>(loss.amounts()),
                        loss.lastHash());
    }

    /** The losses of an account, or of all, that nobody has dismissed. An audit cannot find them, as their evidence is gone. */
    public List<Discrepancy> openLosses(@Nullable String account) {
        return list(new Filter(null, FindingStatus.OPEN, FindingKind.ENTRIES_LOST, account), 0, Integer.MAX_VALUE)
                .stream()
                .map(found -> Discrepancy.drift(found.kind(), found.account(), found.detail()))
                .toList();
    }

    /** The operations whose finding of a kind is being repaired, or is being checked again for that. */
    public Set<String> operationsUnderRepair(String account, FindingKind kind) {
        return new HashSet<>(sql.queryForList("""
                select operation_id from ledger.finding
                where standing and account = ? and kind = ?
                  and (status = 'repairing' or id in (select finding from ledger.reconciliation where status = 'running'))""", String.class, account, kind.code()));
    }

    /** By account, the operations that have ever had a finding of a kind. No account means all. */
    public Map<String, List<String>> operationsEverFound(@Nullable String account, FindingKind kind) {
        return sql
                .query(
                        "select distinct account, operation_id from ledger.finding where kind = ? and account = coalesce(?, account)",
                        (row, number) -> Map.entry(row.getString(1), row.getString(2)),
                        kind.code(),
                        account)
                .stream()
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
    }

    void closeUnseen(String run, Set<FindingKind> unchecked) {
        String[] kinds = unchecked.stream().map(FindingKind::code).toArray(String[]::new);
        int closed = CLOSED_PER_STATEMENT;
        while (closed == CLOSED_PER_STATEMENT) {
            closed = sql.update(CLOSE_UNSEEN, run, kinds, CLOSED_PER_STATEMENT);
        }
        sql.update(CLOSE_UNPARKED, run);
    }

    void requestRepair(long id, Reconciliation run) {
        sql.update(
                "update ledger.finding set status = 'repairing', repair_run = ?, handled_by = ?, handled_at = now() where id = ? and status = 'open'",
                run.id(),
                run.requestedBy(),
                id);
    }

    void dismiss(long id, String actor, @Nullable String reason) {
        sql.update(
                "update ledger.finding set status = 'dismissed', handled_by = ?, handled_at = now(), reason = ? where id = ? and status = 'open'",
                actor,
                reason,
                id);
    }

    Optional<Finding> find(long id) {
        return sql.query("select * from ledger.finding where id = ?", (row, number) -> Finding.read(row), id).stream()
                .findFirst();
    }

    /** Oldest first. */
    List<Finding> list(Filter filter, long after, int limit) {
        String source = filter.run() == null
                ? "ledger.finding f where ?::text is null"
                : "ledger.reconciliation_finding r join ledger.finding f on f.id = r.finding where r.reconciliation = ?";
        return sql.query(
                """
                select f.* from %1$s and %2$s > ? and status = coalesce(?, status) and kind = coalesce(?, kind)
                  and account = coalesce(?, account) order by %2$s limit ?
                """.formatted(source, filter.run() == null ? "f.id" : "r.finding"),
                (row, number) -> Finding.read(row),
                filter.run(),
                after,
                codeOf(filter.status()),
                codeOf(filter.kind()),
                filter.account(),
                limit);
    }

    long awaitingRepair(String run) {
        return requireNonNull(sql.queryForObject("""
                select count(*) from ledger.finding f join ledger.reconciliation_finding r on r.finding = f.id
                where f.status = 'repairing' and r.reconciliation = ?""", Long.class, run));
    }

    private static @Nullable String codeOf(@Nullable Coded value) {
        return value == null ? null : value.code();
    }
}
