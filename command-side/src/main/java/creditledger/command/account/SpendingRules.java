package creditledger.command.account;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Starting an operation: a reservation, or a charge in one step. */
final class SpendingRules {
    private SpendingRules() {}

    static Ruling authorize(Situation account, AuthorizeCredits command) {
        return drawing(account, command.operationId(), command.amount(), credits -> {
            if (account.state().openHolds().size() >= Limits.OPEN_RESERVATIONS) {
                return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
            }
            Instant deadline = account.now().plusSeconds(command.ttlSeconds());
            Operation hold =
                    Operation.reserved(command.operationId(), account.nextSequence(), command.amount(), deadline);
            return Ruling.accept(new CreditsReserved(hold, Postings.of(Move.HOLD, credits)));
        });
    }

    static Ruling charge(Situation account, ChargeCredits command) {
        return drawing(account, command.operationId(), command.amount(), credits -> {
            Operation charge =
                    Operation.charged(command.operationId(), account.nextSequence(), command.amount(), credits);
            return Ruling.accept(new CreditsCharged(charge, Postings.of(Move.CHARGE, credits)));
        });
    }

    private static Ruling drawing(
            Situation account, String operationId, long amount, Function<List<Allocation>, Ruling> rule) {
        // An id is free again once its hold has ended with nothing captured, so a late job can still be billed, once.
        if (account.operation(operationId)
                .filter(earlier -> earlier.open() || earlier.captured() > 0)
                .isPresent()) {
            return Ruling.refuse(Refusal.OPERATION_EXISTS);
        }
        if (amount > account.available()) {
            return Ruling.refuse(Refusal.INSUFFICIENT_CREDITS);
        }
        return rule.apply(account.draw(amount));
    }
}
