package creditledger.command.account.rules;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.Origin;
import java.time.Instant;
import java.util.function.Function;

/** Starting an operation: a reservation, or a charge in one step. */
public final class SpendingRules {
    private SpendingRules() {}

    public static Ruling authorize(DecisionContext account, AuthorizeCredits command) {
        return opening(account, command, draw -> {
            if (account.state().openHolds() >= Limits.OPEN_RESERVATIONS) {
                return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
            }
            Instant deadline = account.now().plusSeconds(command.ttlSeconds());
            Operation hold =
                    Operation.reserved(command.operationId(), account.nextSequence(), command.amount(), deadline);
            return Ruling.accept(new CreditsReserved(hold, draw.postings(Move.HOLD)));
        });
    }

    public static Ruling charge(DecisionContext account, ChargeCredits command) {
        return opening(account, command, draw -> {
            Operation charge =
                    Operation.charged(command.operationId(), account.nextSequence(), draw.amount(), draw.credits());
            return Ruling.accept(new CreditsCharged(charge, draw.postings(Move.CHARGE)));
        });
    }

    private static Ruling opening(DecisionContext account, KeyedCommand command, Function<Draw, Ruling> rule) {
        boolean used = account.operation(command.operationId())
                .filter(earlier -> !mayReuseId(earlier, command.origin()))
                .isPresent();
        return used ? Ruling.refuse(Refusal.OPERATION_EXISTS) : Draw.exactly(account, command.requested(), rule);
    }

    /**
     * An id is free again once its hold has ended with nothing captured, so that a late job can still be billed, once.
     * A browser could take it first with a hold of 1, and the job's own charge would then pass for a repeat.
     */
    private static boolean mayReuseId(Operation earlier, Origin origin) {
        return !earlier.open() && earlier.captured() == 0 && !origin.fromBrowser();
    }
}
