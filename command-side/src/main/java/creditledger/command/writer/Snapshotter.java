package creditledger.command.writer;

import static java.util.Objects.requireNonNull;

import creditledger.command.account.state.AccountSnapshot;
import creditledger.command.account.state.AccountState;
import creditledger.store.Daemons;
import creditledger.store.Snapshots;
import creditledger.store.StoredJson;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Saves and restores snapshots. A lane only copies the state; writing it happens on another thread. */
@Component
final class Snapshotter implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Snapshotter.class);

    private final Snapshots snapshots;
    private final Map<String, AccountSnapshot> unsaved = new ConcurrentHashMap<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Daemons.named("snapshots"));

    Snapshotter(Snapshots snapshots) {
        this.snapshots = snapshots;
    }

    void save(String account, AccountState state) {
        if (unsaved.put(account, state.snapshot()) == null) {
            writer.execute(() -> write(account, requireNonNull(unsaved.remove(account))));
        }
    }

    /** The account at its latest usable snapshot, or else empty. */
    AccountState restore(String account) {
        return snapshots.find(account).map(Snapshotter::read).orElseGet(AccountState::new);
    }

    private static @Nullable AccountState read(Snapshots.Snapshot stored) {
        try {
            AccountSnapshot snapshot = StoredJson.MAPPER.readValue(stored.state(), AccountSnapshot.class);
            return snapshot.hash().equals(stored.hash()) && snapshot.complete() ? AccountState.from(snapshot) : null;
        } catch (RuntimeException e) {
            LOG.warn(
                    "Replaying {} because its snapshot cannot be read: {}",
                    stored.account(),
                    e.getClass().getName());
            return null;
        }
    }

    private void write(String account, AccountSnapshot snapshot) {
        try {
            snapshots.save(new Snapshots.Snapshot(
                    account, snapshot.sequence(), snapshot.hash(), StoredJson.MAPPER.writeValueAsString(snapshot)));
        } catch (DataAccessException e) {
            LOG.warn("The snapshot of {} was not saved: {}", account, e.toString());
        }
    }

    @Override
    public void close() {
        writer.shutdownNow();
    }
}
