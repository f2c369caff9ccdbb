package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.OperationEvent;
import creditledger.api.value.Allocation;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Posting;
import creditledger.command.account.state.Schedule.Item;
import creditledger.command.account.state.Schedule.Kind;
import java.time.Instant;
import java.util.List;

/** An open reservation: the credits that it pins, and those it has captured and could refund. */
public record Hold(Operation operation, Credits pinned, Credits captured) {
    static Hold opening(Operation operation) {
        return new Hold(operation, new Credits(List.of()), new Credits(List.of()));
    }

    static Hold from(AccountSnapshot.OpenHold stored) {
        return new Hold(stored.operation(), new Credits(stored.pinned()), new Credits(stored.captured()));
    }

    AccountSnapshot.OpenHold snapshot() {
        return new AccountSnapshot.OpenHold(operation, pinned.toList(), captured.toList());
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
    Hold after(OperationEvent event) {
        for (Posting posting : event.postings()) {
            Allocation credits = posting.credits();
            switch (posting.move()) {
                case HOLD -> pinned.add(credits);
                case CAPTURE -> {
                    pinned.removeFirst(posting.amount());
                    captured.add(credits);
                }
                case CHARGE -> captured.add(credits);
                case REFUND -> captured.removeLast(posting.amount());
                default -> {} // The other moves say where credits came from, or what became of those that left.
            }
        }
        return new Hold(event.operation(), pinned, captured);
    }
}
