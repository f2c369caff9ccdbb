package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.Overage;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.ReservationExtended;
import creditledger.api.event.OperationEvent.ReservationReleased;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Posting;
import creditledger.command.account.state.Credits;
import creditledger.command.account.state.Hold;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** What can be done with an open hold. */
public final class HoldRules {
    private HoldRules() {}

    public static Ruling extend(DecisionContext account, ExtendReservation command) {
        return whileOpen(
                account,
                command.operationId(),
                hold -> Draw.exactly(account, command.amount(), draw -> {
                    Instant deadline = command.ttlSeconds() == null
                            ? hold.deadline()
                            : account.now().plusSeconds(command.ttlSeconds());
                    return Ruling.accept(new ReservationExtended(
                            hold.operation().afterExtension(draw.amount(), deadline), draw.postings(Move.HOLD)));
                }));
    }

    public static Ruling capture(DecisionContext account, CaptureCredits command) {
        return whileOpen(account, command.operationId(), hold -> {
            long asked = requireNonNullElse(command.amount(), hold.operation().held());
            if (asked > hold.operation().held() && command.overage() == Overage.REFUSE) {
                return Ruling.refuse(Refusal.CAPTURE_EXCEEDS_RESERVATION);
            }
            return Ruling.accept(captured(account, hold, asked, command.finalCapture()));
        });
    }

    public static Ruling release(DecisionContext account, ReleaseReservation command) {
        return whileOpen(account, command.operationId(), hold -> Ruling.accept(released(account, hold)));
    }

    /** Takes what is held, in the order drawn, and then as much of the rest as is available. */
    static CreditsCaptured captured(DecisionContext account, Hold hold, long asked, boolean ending) {
        long fromHold = Math.min(asked, hold.operation().held());
        Draw extra = Draw.upTo(account, asked - fromHold);
        List<Posting> postings = Posting.each(Move.CAPTURE, hold.pinned().first(fromHold));
        postings.addAll(extra.postings(Move.CHARGE));
        Operation operation = hold.operation().afterCapture(fromHold + extra.amount(), account.nextSequence());
        if (ending) {
            Credits refundable = hold.captured().copy();
            postings.forEach(spent -> refundable.add(spent.credits()));
            operation = operation.afterEnd(OperationStatus.CAPTURED, refundable.toList());
            Credits unused = hold.pinned().copy();
            unused.removeFirst(fromHold);
            postings.addAll(releasing(account, unused));
        }
        return new CreditsCaptured(operation, postings, extra.shortfall());
    }

    static ReservationReleased released(DecisionContext account, Hold hold) {
        return new ReservationReleased(hold.endedAs(OperationStatus.RELEASED), releasing(account, hold.pinned()));
    }

    private static List<Posting> releasing(DecisionContext account, Credits unused) {
        return GiveBack.of(account, Move.RELEASE, unused.toList()).postings();
    }

    private static Ruling whileOpen(DecisionContext account, String operationId, Function<Hold, Ruling> rule) {
        Hold hold = account.openHold(operationId);
        if (hold != null) {
            return rule.apply(hold);
        }
        return Ruling.refuse(
                account.operation(operationId).map(HoldRules::howItEnded).orElse(Refusal.OPERATION_NOT_FOUND));
    }

    private static Refusal howItEnded(Operation operation) {
        return switch (operation.status()) {
            case CAPTURED -> Refusal.RESERVATION_CAPTURED;
            case RELEASED -> Refusal.RESERVATION_RELEASED;
            case EXPIRED -> Refusal.RESERVATION_EXPIRED;
            case HELD -> throw new IllegalStateException("The account has lost the hold " + operation.id());
        };
    }
}
