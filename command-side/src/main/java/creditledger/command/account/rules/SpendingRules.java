package creditledger.command.account.rules;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.Overage;
import creditledger.api.command.TopUpBudget;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.OperationEvent.CreditsCharged;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.Origin;
import java.time.Instant;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Starting an operation: a reservation, or a charge in one step. */
public final class SpendingRules {
    private SpendingRules() {}

    public static Ruling authorize(DecisionContext account, AuthorizeCredits command) {
        return underFreeId(
                account,
                command,
                () -> Draw.exactly(account, command.labels(), command.amount(), draw -> {
                    if (account.state().openHolds() >= Limits.OPEN_RESERVATIONS) {
                        return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
                    }
                    Instant deadline = account.now().plusSeconds(command.ttlSeconds());
                    Operation hold = Operation.reserved(
                            command.operationId(),
                            account.nextSequence(),
                            command.amount(),
                            deadline,
                            command.labels());
                    return Ruling.accept(new CreditsReserved(hold, draw.postings(Move.HOLD)));
                }));
    }

    public static Ruling charge(DecisionContext account, ChargeCredits command) {
        return underFreeId(
                account,
                command,
                () -> command.overage() == Overage.UP_TO_AVAILABLE
                        ? chargeUpTo(account, command, charge -> charge)
                        : Draw.exactly(
                                account,
                                command.labels(),
                                command.amount(),
                                draw -> Ruling.accept(new CreditsCharged(
                                        opened(account, command, draw), draw.postings(Move.CHARGE)))));
    }

    /** Takes what it may of a cost that is known only afterwards, and uses up the id even if that is nothing. */
    static Ruling chargeUpTo(DecisionContext account, KeyedCommand.Labelled command, UnaryOperator<Operation> report) {
        if (account.state().homeToAskInstead() != null) {
            // The caller is sent to the home, which has the credits. Here the work would be free.
            return Ruling.refuse(Refusal.INSUFFICIENT_CREDITS);
        }
        Draw draw = Draw.upTo(account, command.labels(), command.requested());
        return Ruling.accept(new CreditsCharged(
                report.apply(opened(account, command, draw)), draw.postings(Move.CHARGE), draw.shortfall()));
    }

    private static Operation opened(DecisionContext account, KeyedCommand.Labelled command, Draw draw) {
        return Operation.charged(
                command.operationId(), account.nextSequence(), draw.amount(), draw.credits(), command.labels());
    }

    private static Ruling underFreeId(DecisionContext account, KeyedCommand command, Supplier<Ruling> rule) {
        boolean used = account.operation(command.operationId())
                .filter(earlier -> !mayReuseId(earlier, command.origin()))
                .isPresent();
        return used ? Ruling.refuse(Refusal.OPERATION_EXISTS) : rule.get();
    }

    /**
     * An id is free again once its hold has ended with nothing captured, so that a late job can still be billed, once.
     * A browser could take it first with a hold of 1, and the job's own charge would then pass for a repeat.
     */
    static boolean mayReuseId(Operation earlier, Origin origin) {
        return !earlier.open() && !earlier.billed() && !origin.fromBrowser();
    }

    /** Repeats a decline that was made on top of entries which have been undone, with what can be drawn without them. */
    public static Ruling declineAgain(DecisionContext account, KeyedCommand command, CommandDeclined decline) {
        boolean borrows = !(command instanceof OpenBudget || command instanceof TopUpBudget);
        return decline.code() == Refusal.INSUFFICIENT_CREDITS || decline.code() == Refusal.LIMIT_REACHED
                ? Draw.refuseAgain(account, decline.labels(), borrows, decline)
                : Ruling.refuse(decline.code());
    }
}
