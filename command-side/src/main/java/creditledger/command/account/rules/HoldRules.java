package creditledger.command.account.rules;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.ReservationExtended;
import creditledger.api.event.OperationEvent.ReservationReleased;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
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
                command,
                hold -> Draw.exactly(account, hold.operation().labels(), command.amount(), draw -> {
                    Instant deadline = command.ttlSeconds() == null
                            ? hold.deadline()
                            : account.now().plusSeconds(command.ttlSeconds());
                    return Ruling.accept(new ReservationExtended(
                            hold.operation().afterExtension(draw.amount(), deadline), draw.postings(Move.HOLD)));
                }));
    }

    public static Ruling capture(DecisionContext account, CaptureCredits command) {
        return whileOpen(account, command, hold -> {
            long asked = requireNonNullElse(command.amount(), hold.operation().held());
            if (asked > hold.operation().held() && command.overage() == Overage.REFUSE) {
                return Ruling.refuse(Refusal.CAPTURE_EXCEEDS_RESERVATION);
            }
            return Ruling.accept(captured(account, hold, asked, command.finalCapture()));
        });
    }

    public static Ruling release(DecisionContext account, ReleaseReservation command) {
        return whileOpen(account, command, hold -> Ruling.accept(released(account, hold)));
    }

    /** Takes what is held, in the order drawn, and then as much of the rest as may be drawn. */
    static CreditsCaptured captured(DecisionContext account, Hold hold, long asked, boolean ending) {
        long fromHold = Math.min(asked, hold.operation().held());
        Draw extra = Draw.upTo(account, hold.operation().labels(), asked - fromHold);
        List<Allocation> fromHeld = hold.pinned().first(fromHold);
        List<Posting> postings = Posting.each(Move.CAPTURE, fromHeld);
        postings.addAll(extra.postings(Move.CHARGE));
        Operation operation = hold.operation().afterCapture(fromHold + extra.amount(), account.nextSequence());
        if (!ending) {
            return new CreditsCaptured(operation, postings, extra.shortfall(), List.of());
        }
        Credits refundable = hold.captured().copy();
        fromHeld.forEach(refundable::add);
        extra.credits().forEach(refundable::add);
        GiveBack back = GiveBack.ofHold(account, hold, fromHold, account.now());
        postings.addAll(back.postings());
        return new CreditsCaptured(
                operation.afterEnd(OperationStatus.CAPTURED, refundable.toList()),
                postings,
                extra.shortfall(),
                back.restored());
    }

    static ReservationReleased released(DecisionContext account, Hold hold) {
        GiveBack back = GiveBack.ofHold(account, hold, 0, account.now());
        return new ReservationReleased(hold.endedAs(OperationStatus.RELEASED), back.postings(), back.restored());
    }

    /** Whether the command names another hold than the latest under its id. */
    static boolean superseded(KeyedCommand.OnHold command, Operation latest) {
        return command.reservationSequence() != null && command.reservationSequence() != latest.sequence();
    }

    private static Ruling whileOpen(DecisionContext account, KeyedCommand.OnHold command, Function<Hold, Ruling> rule) {
        Operation latest = account.operation(command.operationId()).orElse(null);
        if (latest == null) {
            return Ruling.refuse(Refusal.OPERATION_NOT_FOUND);
        }
        if (superseded(command, latest)) {
            return Ruling.refuse(Refusal.RESERVATION_SUPERSEDED);
        }
        Hold hold = account.openHold(latest.id());
        return hold == null ? Ruling.refuse(howItEnded(latest)) : rule.apply(hold);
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
