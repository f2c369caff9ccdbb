package creditledger.reconciliation.run;

import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.RecordRepair;
import creditledger.api.command.RepairOperation;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Coded;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Origin;
import creditledger.reconciliation.run.Finding.FindingStatus;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * Writes the entries of the repairs that reconciliations ask for. It runs on command nodes, so it is imported and not
 * scanned for. Every node makes the same command of a request, so two that pick it up write one entry.
 */
public final class RepairPoller {

    private static final int BATCH = 200;

    private final JdbcTemplate sql;
    private final Commands commands;

    private record Request(long finding, String run, KeyedCommand command) {}

    RepairPoller(DataSource database, Commands commands) {
        this.sql = new JdbcTemplate(database);
        this.commands = commands;
    }

    @Scheduled(fixedDelay = 250)
    void repairAll() {
        int closed = BATCH;
        while (closed == BATCH) {
            closed = repair(sql.query(
                    "select * from ledger.finding where status = 'repairing' order by id limit ?",
                    (row, number) -> read(row),
                    BATCH));
        }
    }

    /** Returns how many of the requests were decided. */
    private int repair(List<Request> requests) {
        if (requests.isEmpty()) {
            return 0;
        }
        List<Decision> decisions =
                commands.decideAll(requests.stream().map(Request::command).toList());
        List<Object[]> rows = new ArrayList<>();
        for (int i = 0; i < requests.size(); i++) {
            FindingStatus status = statusAfter(decisions.get(i));
            if (status != FindingStatus.REPAIRING) {
                rows.add(new Object[] {
                    status.code(),
                    status != FindingStatus.GONE,
                    requests.get(i).finding(),
                    requests.get(i).run()
                });
            }
        }
        sql.batchUpdate("""
                update ledger.finding set status = ?, standing = ?, handled_at = now()
                where id = ? and repair_run = ? and status = 'repairing'""", rows);
        return rows.size();
    }

    private static FindingStatus statusAfter(Decision decision) {
        if (decision instanceof Decision.Refused refused) {
            if (refused.code().temporary()) {
                return FindingStatus.REPAIRING;
            }
            return refused.code() == Refusal.OPERATION_NOT_FOUND ? FindingStatus.GONE : FindingStatus.OPEN;
        }
        Entry entry = decision instanceof Decision.Replayed replayed
                ? replayed.entry()
                : ((Decision.Recorded) decision).entry();
        return entry.event() instanceof CommandDeclined ? FindingStatus.OPEN : FindingStatus.REPAIRED;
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
