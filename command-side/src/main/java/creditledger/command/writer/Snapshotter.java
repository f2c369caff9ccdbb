package creditledger.command.writer;

import static java.util.Objects.requireNonNull;

import creditledger.command.account.state.AccountSnapshot;
import creditledger.command.account.state.AccountState;
import creditledger.store.Slice;
import creditledger.store.Snapshots;
import creditledger.store.StoredJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Saves and restores snapshots. A lane only copies the state; it is written a moment later, with others. */
@Component
final class Snapshotter {
    private static final Logger LOG = LoggerFactory.getLogger(Snapshotter.class);

    private final Snapshots snapshots;
    private final Map<String, AccountSnapshot> unsaved = new ConcurrentHashMap<>();

    Snapshotter(Snapshots snapshots) {
        this.snapshots = snapshots;
    }

    void save(String account, AccountState state) {
        unsaved.put(account, state.snapshot());
    }

    /** Those of the accounts that have a usable snapshot of at most this size, each at its snapshot. */
    Map<String, AccountState> restore(List<String> accounts, int mostBytesEach) {
        Map<String, AccountState> restored = new HashMap<>();
        for (Snapshots.Snapshot stored : snapshots.find(accounts, mostBytesEach)) {
            restored.computeIfAbsent(stored.account(), unused -> read(stored));
        }
        return restored;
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

    /** A busy account's snapshots replace each other here, so that only its latest is written. */
    @Scheduled(fixedDelay = 250)
    synchronized void writeUnsaved() {
        Iterator<String> accounts = List.copyOf(unsaved.keySet()).iterator();
        while (accounts.hasNext()) {
            List<Snapshots.Snapshot> some = new ArrayList<>();
            for (long bytes = 0; accounts.hasNext() && bytes < Slice.BYTES; ) {
                String account = accounts.next();
                AccountSnapshot snapshot = requireNonNull(unsaved.remove(account));
                String state = StoredJson.MAPPER.writeValueAsString(snapshot);
                some.add(new Snapshots.Snapshot(account, snapshot.sequence(), snapshot.hash(), state));
                bytes += state.length();
            }
            snapshots.save(some);
        }
    }
}
