package creditledger.command.account;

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
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** What can be done with an open hold. */
final class HoldRules {
    private HoldRules() {}

    static Ruling extend(Situation account, ExtendReservation command) {
        return whileOpen(account, command.operationId(), hold -> {
            if (command.amount() > account.available()) {
                return Ruling.refuse(Refusal.INSUFFICIENT_CREDITS);
            }
            Instant deadline = command.ttlSeconds() == null
                    ? hold.deadline()
                    : account.now().plusSeconds(command.ttlSeconds());
            List<Posting> postings = Postings.of(Move.HOLD, account.draw(command.amount()));
            return Ruling.accept(
                    new ReservationExtended(hold.operation().afterExtension(command.amount(), deadline), postings));
        });
    }

    static Ruling capture(Situation account, CaptureCredits command) {
        return whileOpen(account, command.operationId(), hold -> {
            long asked = requireNonNullElse(command.amount(), hold.operation().held());
            if (asked > hold.operation().held() && command.overage() == Overage.REFUSE) {
                return Ruling.refuse(Refusal.CAPTURE_EXCEEDS_RESERVATION);
            }
            return Ruling.accept(captured(account, hold, asked, command.finalCapture()));
        });
    }

    static Ruling release(Situation account, ReleaseReservation command) {
        return whileOpen(account, command.operationId(), hold -> Ruling.accept(released(account, hold)));
    }

    /** Takes what is held, in the order drawn, and then as much of the rest as is available. */
    static CreditsCaptured captured(Situation account, Hold hold, long asked, boolean ending) {
        long fromHold = Math.min(asked, hold.operation().held());
        long extra = Math.min(asked - fromHold, account.available());
        List<Posting> postings = Postings.of(Move.CAPTURE, hold.pinned().first(fromHold));
        if (extra > 0) {
            postings.addAll(Postings.of(Move.CHARGE, account.draw(extra)));
        }
        Operation operation = hold.operation().afterCapture(fromHold + extra, account.nextSequence());
        if (ending) {
            Credits refundable = hold.captured().copy();
            postings.forEach(spent -> refundable.add(spent.credits()));
            operation = operation.afterEnd(OperationStatus.CAPTURED, refundable.toList());
            Credits unused = hold.pinned().copy();
            unused.removeFirst(fromHold);
            postings.addAll(releasing(account, unused));
        }
        return new CreditsCaptured(operation, postings, asked - fromHold - extra);
    }

    static ReservationReleased released(Situation account, Hold hold) {
        return new ReservationReleased(hold.endedAs(OperationStatus.RELEASED), releasing(account, hold.pinned()));
    }

    private static List<Posting> releasing(Situation account, Credits unused) {
        return Postings.givingBack(
                Move.RELEASE, unused.toList(), account.state().grants(), account.now());
    }

    private static Ruling whileOpen(Situation account, String operationId, Function<Hold, Ruling> rule) {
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
