package creditledger.command.account.rules;

import creditledger.api.command.RecordRepair;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.RepairOperation;
import creditledger.api.event.AccountEvent.DriftRepaired;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Approval;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.Outcome;

/** Putting right what a reconciliation found. A finding may be old, so the operation is judged again as it is now. */
public final class RepairRules {
    /** No caller's approval id starts like this. */
    private static final String APPROVAL = "_reconciliation.";

    private RepairRules() {}

    public static Ruling repair(DecisionContext account, RepairOperation command) {
        boolean stillWrong = account.operation(command.operationId())
                .filter(operation -> operation.sequence() == command.openedAt()
                        && (command.finding() == FindingKind.BILLED_TWICE
                                ? operation.captured() > operation.refunded()
                                : FindingKind.of(operation) == command.finding()))
                .isPresent();
        if (!stillWrong) {
            // The operation that was found no longer exists as such, and this refusal leaves no entry.
            return Ruling.refuse(Refusal.OPERATION_NOT_FOUND);
        }
        return command.finding() == FindingKind.COMPLETED_BUT_UNBILLED
                ? bill(account, command)
                : refund(account, command);
    }

    public static Ruling record(DecisionContext account, RecordRepair command) {
        return Ruling.accept(new DriftRepaired(command.operationId(), command.finding()));
    }

    private static Ruling refund(DecisionContext account, RepairOperation command) {
        Approval approval =
                new Approval(APPROVAL + command.run(), command.origin().actor());
        return RefundRules.refund(
                account, new RefundCredits(command.account(), command.origin(), command.operationId(), null, approval));
    }

    /** The charge keeps the outcome, so that a late "started" cannot make an orphan of it. */
    private static Ruling bill(DecisionContext account, RepairOperation command) {
        Operation unbilled = account.operation(command.operationId()).orElseThrow();
        if (unbilled.billed()) {
            return Ruling.accept(UsageRules.billLate(account, unbilled, command.amount()));
        }
        Draw draw = Draw.upTo(account, unbilled.labels(), command.amount());
        Operation charge = Operation.charged(
                        unbilled.id(), account.nextSequence(), draw.amount(), draw.credits(), unbilled.labels())
                .withOutcome(Outcome.COMPLETED, unbilled.outcomeAt());
        return Ruling.accept(new CreditsCharged(charge, draw.postings(Move.CHARGE), draw.shortfall()));
    }
}
