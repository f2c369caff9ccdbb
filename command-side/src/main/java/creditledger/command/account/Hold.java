package creditledger.command.account;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.OperationEvent;
import creditledger.api.value.Allocation;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.List;

/** An open reservation: the credits that it pins, and those it has captured and could refund. */
record Hold(Operation operation, Credits pinned, Credits captured) {
    static Hold opening(Operation operation) {
        return new Hold(operation, new Credits(List.of()), new Credits(List.of()));
    }

    Instant deadline() {
        return requireNonNull(operation.expiresAt());
    }

    /** Moves the credits in place, and returns the hold to use from now on. */
    Hold after(OperationEvent event) {
        for (Posting posting : event.postings()) {
            Allocation credits = new Allocation(posting.grantId(), posting.amount());
            switch (posting.move()) {
                case HOLD -> pinned.add(credits);
                case CAPTURE -> {
                    pinned.removeFirst(posting.amount());
                    captured.add(credits);
                }
                case CHARGE -> captured.add(credits);
                case REFUND -> captured.removeLast(posting.amount());
                case EXPIRE, REVOKE, REISSUE_OUT, REISSUE_IN, RETURN -> {} // What became of refunded credits.
                default -> throw new IllegalStateException("An open hold has no " + posting);
            }
        }
        return new Hold(event.operation(), pinned, captured);
    }
}
