package creditledger.reconciliation.run;

import creditledger.query.rebuild.JobStatus;
import creditledger.reconciliation.audit.Audit;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The reconciliations of all nodes, kept in the main database. */
@Component
final class Reconciliations {

    /** The name of a run's lease is this and the run's id. */
    static final String JOB = "reconciliation ";

    private static final String COUNTED =
            "*, (select count(*) from ledger.reconciliation_finding where reconciliation = id) as finding_count";
    private static final String INSERT =
            "insert into ledger.reconciliation (account, incremental, repair, older_than_seconds, finding, requested_by) ";

    private final JdbcTemplate sql;

    Reconciliations(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    Optional<Reconciliation> find(String id) {
        return select("where id = ?", id).stream().findFirst();
    }

    List<Reconciliation> before(long number, int limit) {
        return select("where number < ? order by number desc limit ?", number, limit);
    }

    Reconciliation create(
            @Nullable String account, boolean incremental, boolean repair, long olderThanSeconds, String actor) {
        return query(
                        INSERT + "values (?, ?, ?, ?, null, ?) returning " + COUNTED,
                        account,
                        incremental,
                        repair,
                        olderThanSeconds,
                        actor)
                .get(0);
    }

    /** A run that looks at the finding's account again, as the run that last saw it did, and repairs only that. */
    Reconciliation createFor(Finding finding, String actor) {
        return query(INSERT + """
                select f.account, false, true, r.older_than_seconds, f.id, ? from ledger.finding f
                join ledger.reconciliation r on r.id = f.seen_by where f.id = ? returning\s""" + COUNTED, actor, finding.id()).get(0);
    }

    /** Of all the nodes that ask, one gets the run, and none while the last scheduled one is running. */
    Optional<Reconciliation> createIfDue(Duration every) {
        return query(
                        """
                with due as (
                  update ledger.reconciliation_schedule set last_started_at = now()
                  where last_started_at <= now() - ? * interval '1 millisecond'
                    and not exists (select from ledger.reconciliation where status = 'running' and requested_by = 'system')
                  returning 1)
                """ + INSERT + "select null, true, false, ?, null, 'system' from due returning " + COUNTED,
                        every.toMillis(),
                        Audit.DEFAULT_OLDER_THAN_SECONDS)
                .stream()
                .findFirst();
    }

    /** Returns false if the run has been failed as abandoned. */
    boolean recordProgress(String id, long checked, long expected) {
        return sql.update("""
                update ledger.reconciliation set entries_checked = ?, entries_expected = ?
                where id = ? and status = 'running'""", checked, Math.max(checked, expected), id) == 1;
    }

    void finish(String id, @Nullable String error) {
        sql.update(
                "update ledger.reconciliation set status = ?, error = ?, finished_at = now() where id = ? and status = 'running'",
                (error == null ? JobStatus.DONE : JobStatus.FAILED).code(),
                error,
                id);
    }

    /** Fails the runs that no node holds a lease on. A new run has one lease's time to get its first. */
    void failAbandoned(Duration lease) {
        sql.update("""
                with lapsed as (delete from ledger.lease where starts_with(job, ?) and lapses_at < now())
                update ledger.reconciliation set status = 'failed', error = 'Its node stopped', finished_at = now()
                where status = 'running' and started_at < now() - ? * interval '1 second'
                  and not exists (select from ledger.lease where job = ? || id and lapses_at >= now())""", JOB, lease.toSeconds(), JOB);
    }

    private List<Reconciliation> select(String clause, Object... values) {
        return query("select " + COUNTED + " from ledger.reconciliation " + clause, values);
    }

    private List<Reconciliation> query(String statement, @Nullable Object... values) {
        return sql.query(statement, (row, number) -> Reconciliation.read(row), values);
    }
}
