package creditledger.command.repair;

import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.RecordRepair;
import creditledger.api.command.RepairOperation;
import creditledger.api.entry.Entry;
import creditledger.api.event.CommandDeclined;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Coded;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Origin;
import creditledger.store.Chore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Carries out the repairs that reconciliations ask for, which may run on nodes that cannot write. Every command node
 * makes the same command of a request, so two that pick it up write one entry.
 */
@Component
final class RepairPoller extends Chore {

    private static final int BATCH = 200;

    private final JdbcTemplate sql;
    private final Commands commands;

    private record Request(long finding, String run, KeyedCommand command) {}

    RepairPoller(DataSource database, Commands commands) {
        super("repairs", Duration.ZERO, Duration.ofMillis(250));
        this.sql = new JdbcTemplate(database);
        this.commands = commands;
    }

    @Override
    protected boolean work() {
        return repairBatch() == BATCH;
    }

    /** Returns how many requests it settled. */
    private int repairBatch() {
        List<Request> requests = sql.query(
                "select * from ledger.finding where status = 'repairing' order by id limit ?",
                (row, number) -> read(row),
                BATCH);
        if (requests.isEmpty()) {
            return 0;
        }
        List<Decision> decisions =
                commands.decideAll(requests.stream().map(Request::command).toList());
        List<Object[]> results = new ArrayList<>();
        for (int i = 0; i < requests.size(); i++) {
            String status = statusAfter(decisions.get(i));
            if (status != null) {
                results.add(new Object[] {
                    status,
                    !status.equals("gone"),
                    requests.get(i).finding(),
                    requests.get(i).run()
                });
            }
        }
        sql.batchUpdate("""
                update ledger.finding set status = ?, standing = ?, handled_at = now()
                where id = ? and repair_run = ? and status = 'repairing'""", results);
        return results.size();
    }

    /** Null if the repair is to be tried again. */
    private static @Nullable String statusAfter(Decision decision) {
        if (decision instanceof Decision.Refused refused) {
            if (refused.code().temporary()) {
                return null;
            }
            return refused.code() == Refusal.OPERATION_NOT_FOUND ? "gone" : "open";
        }
        Entry entry = decision instanceof Decision.Replayed replayed
                ? replayed.entry()
                : ((Decision.Recorded) decision).entry();
        return entry.event() instanceof CommandDeclined ? "open" : "repaired";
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
