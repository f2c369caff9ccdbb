package creditledger.reconciliation.repair;

import creditledger.api.command.KeyedCommand;
import creditledger.api.command.RecordRepair;
import creditledger.api.command.RepairOperation;
import creditledger.api.value.Coded;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Origin;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** The findings that wait for a repair, each as the command that makes it. */
final class RepairRequests {
    private final JdbcTemplate sql;

    record Request(long finding, String run, KeyedCommand command) {}

    /** What a finding is once its repair has been decided. */
    enum Status implements Coded {
        REPAIRED,
        /** The repair was refused, and the fault remains. */
        OPEN,
        /** There was nothing left to repair. */
        GONE
    }

    record Result(Request request, Status status) {}

    RepairRequests(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    List<Request> oldest(int limit) {
        return sql.query(
                "select * from ledger.finding where status = 'repairing' order by id limit ?",
                (row, number) -> read(row),
                limit);
    }

    void close(List<Result> results) {
        List<Object[]> rows = results.stream()
                .map(result -> new Object[] {
                    result.status().code(),
                    result.status() != Status.GONE,
                    result.request().finding(),
                    result.request().run()
                })
                .toList();
        sql.batchUpdate("""
                update ledger.finding set status = ?, standing = ?, handled_at = now()
                where id = ? and repair_run = ? and status = 'repairing'""", rows);
    }

    private static Request read(ResultSet row) throws SQLException {
        long id = row.getLong("id");
        String run = row.getString("repair_run");
        String account = row.getString("account");
        FindingKind kind = Coded.of(FindingKind.class, row.getString("kind"));
        Origin origin = new Origin(
                run + "/" + id,
                row.getString("handled_by"),
                "Reconciliation " + run + " found " + kind.code(),
                Map.of("reconciliation", run, "finding", Long.toString(id)));
        return new Request(
                id,
                run,
                kind.drift()
                        ? new RecordRepair(account, origin, run, kind)
                        : new RepairOperation(
                                account,
                                origin,
                                row.getString("operation_id"),
                                row.getLong("sequence"),
                                kind,
                                row.getLong("amount"),
                                run));
    }
}
