package creditledger.query.rebuild;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One rebuild of the query tables.
 *
 * @param position how far into the feed the new tables reach
 * @param target where the feed ended at the last look
 */
public record Rebuild(
        long id,
        JobStatus status,
        long position,
        long target,
        String requestedBy,
        @Nullable String error,
        Instant startedAt,
        @Nullable Instant finishedAt) {}
