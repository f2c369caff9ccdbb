package creditledger.api.entry;

import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.value.Coded;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What no entry may ever show. The rules make none, so one in the store means a fault or a write that bypassed them. */
public enum Violation implements Coded {
    NEGATIVE_AVAILABILITY,
    CAPTURE_AFTER_EXPIRY;

    /** The first that the entry shows, if any. */
    public static @Nullable Violation in(Entry entry) {
        if (entry.balance().available() < 0 || entry.balance().reserved() < 0) {
            return NEGATIVE_AVAILABILITY;
        }
        Instant deadline = entry.event() instanceof CreditsCaptured captured
                ? captured.operation().expiresAt()
                : null;
        return deadline != null && !entry.recordedAt().isBefore(deadline) ? CAPTURE_AFTER_EXPIRY : null;
    }
}
