package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.OperationEvent;
import creditledger.api.value.Allocation;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Posting;
import creditledger.command.account.state.Schedule.Item;
import creditledger.command.account.state.Schedule.Kind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An open reservation.
 *
 * @param captured the credits that it has captured and could refund
 * @param heldOver by grant, how many of the pinned credits were held when their allowance last renewed
 * @param counts those of the spending limits, as its latest entry left them
 */
public record Hold(
        Operation operation, Credits pinned, Credits captured, Map<String, Long> heldOver, List<LimitCount> counts) {

    static Hold opening(Operation operation) {
        return new Hold(operation, new Credits(List.of()), new Credits(List.of()), Map.of(), List.of());
    }

    static Hold from(AccountSnapshot.OpenHold stored) {
        return new Hold(
                stored.operation(),
                new Credits(stored.pinned()),
                new Credits(stored.captured()),
                stored.heldOver(),
                stored.counts());
    }

    AccountSnapshot.OpenHold snapshot() {
        return new AccountSnapshot.OpenHold(operation, pinned.toList(), captured.toList(), heldOver, counts);
    }

    public Hold with(Operation reported) {
        return new Hold(reported, pinned, captured, heldOver, counts);
    }

    /** The hold once an allowance has renewed, and these grants of it go on. */
    Hold afterRenewalOf(Set<String> grantIds) {
        Map<String, Long> held = new HashMap<>(heldOver);
        held.keySet().removeIf(grantIds::contains);
        pinned.toList().stream()
                .filter(run -> grantIds.contains(run.grantId()))
                .forEach(run -> held.merge(run.grantId(), run.amount(), Long::sum));
        return new Hold(operation, pinned, captured, Map.copyOf(held), counts);
    }

    /** A capture takes the oldest credits, so it takes those that were held over first. */
    public Map<String, Long> heldOverAfter(List<Allocation> capture) {
        if (heldOver.isEmpty()) {
            return heldOver;
        }
        Map<String, Long> left = new HashMap<>(heldOver);
        capture.forEach(part -> left.computeIfPresent(
                part.grantId(), (id, held) -> held > part.amount() ? held - part.amount() : null));
        return Map.copyOf(left);
    }

    Item expiry() {
        return new Item(deadline(), Kind.HOLD_EXPIRY, operation.sequence(), operation.id());
    }

    public Instant deadline() {
        return requireNonNull(operation.expiresAt());
    }

    /** The operation once the hold has ended with nothing more captured. */
    public Operation endedAs(OperationStatus how) {
        return operation.afterEnd(how, captured.toList());
    }

    /** Moves the credits in place, and returns the hold to use from now on. */
    Hold after(OperationEvent event, List<LimitCount> newCounts) {
        List<Allocation> capture = new ArrayList<>();
        for (Posting posting : event.postings()) {
            Allocation credits = posting.credits();
            switch (posting.move()) {
                case HOLD -> pinned.add(credits);
                case CAPTURE -> {
                    pinned.removeFirst(posting.amount());
                    capture.add(credits);
                    captured.add(credits);
                }
                case CHARGE -> captured.add(credits);
                case REFUND -> captured.removeLast(posting.amount());
                default -> {} // The other moves say where credits came from, or what became of those that left.
            }
        }
        return new Hold(event.operation(), pinned, captured, heldOverAfter(capture), newCounts);
    }
}
