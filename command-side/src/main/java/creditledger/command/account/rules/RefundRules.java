package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.RefundCredits;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.command.account.state.Credits;
import creditledger.command.account.state.Hold;
import java.util.List;

/** Giving captured credits back. */
public final class RefundRules {
    private RefundRules() {}

    public static Ruling refund(DecisionContext account, RefundCredits command) {
        Operation operation = account.operation(command.operationId()).orElse(null);
        if (operation == null) {
            return Ruling.refuse(Refusal.OPERATION_NOT_FOUND);
        }
        if (account.lookup().approvalUsed(operation.id(), command.approval().id())) {
            return Ruling.refuse(Refusal.APPROVAL_ALREADY_USED);
        }
        long refundable = operation.captured() - operation.refunded();
        long amount = requireNonNullElse(command.amount(), refundable);
        if (refundable == 0 || amount > refundable) {
            return Ruling.refuse(Refusal.REFUND_EXCEEDS_CAPTURE);
        }
        Hold hold = account.openHold(operation.id());
        Credits captured = hold == null
                ? new Credits(operation.refundable())
                : hold.captured().copy();
        List<Allocation> returned = captured.last(amount);
        captured.removeLast(amount);
        GiveBack back = GiveBack.of(account, Move.REFUND, returned);
        return Ruling.accept(new CreditsRefunded(
                operation.afterRefund(amount, captured.toList()),
                back.postings(),
                command.approval(),
                back.reissue(),
                back.restored(),
                back.furtherReissues()));
    }
}
