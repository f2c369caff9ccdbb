package creditledger.command.lane;

import creditledger.store.EntryReader;
import creditledger.store.Findings;
import creditledger.store.KnownEntry;
import creditledger.store.NewEntry;
import creditledger.store.Probe;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a batch knows of the store: its lookup, overlaid with the entries that it has decided since. */
final class BatchMemory {
    private final EntryReader reader;
    private final Findings findings;
    private final Set<Probe> asked;
    private final Map<Probe, KnownEntry> known;

    BatchMemory(EntryReader reader, Set<Probe> asked, Findings findings) {
        this.reader = reader;
        this.findings = findings;
        this.asked = asked;
        this.known = new HashMap<>(asked.size() * 2);
        known.putAll(findings.entries());
    }

    Instant now() {
        return findings.now();
    }

    Head head(String account) {
        return findings.get(Probe.head(account))
                .map(entry -> new Head(entry.sequence(), entry.hash()))
                .orElse(Head.EMPTY);
    }

    void add(NewEntry entry) {
        entry.probes().forEach(probe -> known.put(probe, entry));
    }

    @Nullable
    KnownEntry find(Probe probe) {
        KnownEntry entry = known.get(probe);
        if (entry == null && !asked.contains(probe)) {
            fetch(List.of(probe));
            return known.get(probe);
        }
        return entry;
    }

    /**
     * Looks up, in one round trip, those that nobody has asked about yet.
     *
     * @throws HeadMoved if an answer is newer than the head at which its account is being decided
     */
    void fetch(List<Probe> probes) {
        List<Probe> missing = probes.stream()
                .filter(probe -> !known.containsKey(probe) && asked.add(probe))
                .toList();
        if (missing.isEmpty()) {
            return;
        }
        reader.lookUp(missing).entries().forEach((probe, entry) -> {
            if (entry.sequence() > head(probe.account()).sequence()) {
                throw new HeadMoved();
            }
            known.put(probe, entry);
        });
    }

    /** Another writer has appended to the account since the batch's lookup. */
    static final class HeadMoved extends RuntimeException {
        private static final long serialVersionUID = 1;

        HeadMoved() {
            super(null, null, false, false);
        }
    }
}
