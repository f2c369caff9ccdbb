package creditledger.server.access;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.server.access.KeyLog.KeyChange;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;

/** This node's copy of the API keys, which follows the {@link KeyLog} so that a request needs no database call. */
final class KeyCache {
    private static final Logger LOG = LoggerFactory.getLogger(KeyCache.class);

    /** A copy older than this could hold a key that was deleted more than five seconds ago. */
    private static final Duration TRUSTED_FOR = Duration.ofSeconds(4);

    private final KeyLog log;
    private final ReentrantLock reading = new ReentrantLock();
    private volatile Copy copy = new Copy();
    private volatile long readAt;

    KeyCache(KeyLog log) {
        this.log = log;
        read();
    }

    boolean hasSeen(String keyHash) {
        return copy.idsByHash.containsKey(keyHash);
    }

    /** An unknown key costs a database call, so callers first check its signature. */
    Optional<Credential> withHash(String keyHash) {
        if (!hasSeen(keyHash)) {
            catchUp();
        }
        return Optional.ofNullable(copy.idsByHash.get(keyHash)).flatMap(this::withId);
    }

    /** An unknown id costs a database call, so callers take it only from a signed token. */
    Optional<Credential> withId(String keyId) {
        if (!copy.byId.containsKey(keyId)) {
            catchUp();
        } else {
            readIfOlderThan(System.nanoTime() - TRUSTED_FOR.toNanos());
        }
        return copy.byId.getOrDefault(keyId, Optional.empty());
    }

    @Scheduled(fixedDelay = 1_000)
    void catchUp() {
        readIfOlderThan(System.nanoTime());
    }

    private void readIfOlderThan(long moment) {
        if (readAt - moment >= 0) {
            return;
        }
        lockForReading();
        try {
            if (readAt - moment < 0) {
                read();
            }
        } catch (DataAccessException e) {
            LOG.debug("The keys could not be read", e);
            throw cannotCheck();
        } finally {
            reading.unlock();
        }
    }

    private void lockForReading() {
        try {
            if (!reading.tryLock(2, TimeUnit.SECONDS)) {
                throw cannotCheck();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw cannotCheck();
        }
    }

    private void read() {
        long started = System.nanoTime();
        Copy current = copy;
        KeyLog.Stored last = current.last;
        List<KeyLog.Stored> changes = log.from(last == null ? 0 : last.change().sequence());
        // After a restore or a failover, the log may no longer hold the change that this copy ends with.
        if (last != null && !changes.contains(last)) {
            current = new Copy();
            changes = log.from(0);
        }
        changes.forEach(current::apply);
        copy = current;
        readAt = started;
    }

    private static RefusedException cannotCheck() {
        return new RefusedException(
                Refusal.UNAVAILABLE, "The key cannot be checked while the database is away. Retry the same request");
    }

    /** A deleted key stays, as empty, so that its holder's retries cost no database call either. */
    private static final class Copy {
        final Map<String, Optional<Credential>> byId = new ConcurrentHashMap<>();
        final Map<String, String> idsByHash = new ConcurrentHashMap<>();
        KeyLog.@Nullable Stored last;

        void apply(KeyLog.Stored stored) {
            KeyChange change = stored.change();
            boolean live = change.action() == KeyChange.Action.CREATED;
            byId.put(change.keyId(), live ? Optional.of(change.credential()) : Optional.empty());
            idsByHash.put(stored.keyHash(), change.keyId());
            last = stored;
        }
    }
}
