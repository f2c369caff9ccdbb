package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.ReportUsage;
import creditledger.api.event.OperationEvent.OutcomeReported;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Operation;
import creditledger.api.value.Outcome;
import creditledger.command.account.state.Hold;

/** A worker's report settles an open hold. On any other operation it is only recorded. */
public final class UsageRules {
    private UsageRules() {}

    public static Ruling report(DecisionContext account, ReportUsage command) {
        Operation known = account.operation(command.operationId()).orElse(null);
        if (known == null) {
            return Ruling.refuse(Refusal.OPERATION_NOT_FOUND);
        }
        Operation operation = known.afterReport(command.outcome());
        Hold open = account.openHold(operation.id());
        if (open == null || command.outcome() == Outcome.STARTED) {
            return Ruling.accept(new OutcomeReported(operation, command.outcome(), command.amount()));
        }
        Hold hold = new Hold(operation, open.pinned(), open.captured());
        return Ruling.accept(
                command.outcome() == Outcome.FAILED
                        ? HoldRules.released(account, hold)
                        : HoldRules.captured(
                                account, hold, requireNonNullElse(command.amount(), operation.held()), true));
    }
}
