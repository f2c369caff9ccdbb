package creditledger.query.projection;

import creditledger.store.DatabaseClock;
import java.time.ZoneOffset;
import org.axonframework.eventhandling.tokenstore.AbstractTokenEntry;
import org.springframework.stereotype.Component;

/**
 * Has Axon time the projection's claim by the database. By their own clocks, a fast node would take the claim from a
 * living one and, once dead, keep it for as long as it was ahead.
 */
@Component
final class ClaimClock {
    @SuppressWarnings("StaticAssignmentInConstructor") // Axon offers no other way.
    ClaimClock(DatabaseClock clock) {
        AbstractTokenEntry.clock = clock.withZone(ZoneOffset.UTC);
    }
}
