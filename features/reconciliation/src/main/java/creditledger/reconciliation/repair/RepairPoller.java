package creditledger.reconciliation.repair;

import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Refusal;
import creditledger.reconciliation.repair.RepairRequests.Request;
import creditledger.reconciliation.repair.RepairRequests.Result;
import creditledger.reconciliation.repair.RepairRequests.Status;
import creditledger.store.Chore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Carries out the repairs that reconciliations ask for, which may run on nodes that cannot write. Every command node
 * makes the same command of a request, so two that pick it up write one entry.
 */
@Component
final class RepairPoller extends Chore {

    private static final int BATCH = 200;

    private final RepairRequests requests;
    private final Commands commands;

    RepairPoller(DataSource database, Commands commands) {
        super("repairs", Duration.ZERO, Duration.ofMillis(250));
        this.requests = new RepairRequests(database);
        this.commands = commands;
    }

    @Override
    protected boolean work() {
        List<Request> waiting = requests.oldest(BATCH);
        if (waiting.isEmpty()) {
            return false;
        }
        List<Decision> decisions =
                commands.decideAll(waiting.stream().map(Request::command).toList());
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < waiting.size(); i++) {
            Status status = statusAfter(decisions.get(i));
            if (status != null) {
                results.add(new Result(waiting.get(i), status));
            }
        }
        requests.close(results);
        return results.size() == BATCH;
    }

    /** Null if the repair is to be tried again. */
    private static @Nullable Status statusAfter(Decision decision) {
        if (decision instanceof Decision.Refused refused) {
            if (refused.code().temporary()) {
                return null;
            }
            return refused.code() == Refusal.OPERATION_NOT_FOUND ? Status.GONE : Status.OPEN;
        }
        Entry entry = decision instanceof Decision.Replayed replayed
                ? replayed.entry()
                : ((Decision.Recorded) decision).entry();
        return entry.event() instanceof CommandDeclined ? Status.OPEN : Status.REPAIRED;
    }
}
