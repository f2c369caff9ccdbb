package creditledger.store;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.value.Grant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry on its way into the store, with the probes that will find it there.
 *
 * @param stepSize as in {@link FeedItem}
 */
public record NewEntry(Entry entry, long fingerprint, List<Probe> probes, int stepSize) implements KnownEntry {

    /** An entry that the ledger wrote by itself. */
    public static NewEntry of(Entry entry) {
        return new NewEntry(entry, 0, probesFor(entry), 1);
    }

    /** The entry that answers a key. */
    public static NewEntry of(Entry entry, Probe key, long fingerprint) {
        List<Probe> probes = probesFor(entry);
        probes.add(key);
        return new NewEntry(entry, fingerprint, probes, 1);
    }

    public NewEntry withStepSize(int size) {
        return new NewEntry(entry, fingerprint, probes, size);
    }

    private static List<Probe> probesFor(Entry entry) {
        List<Probe> probes = new ArrayList<>(4);
        AccountEvent event = entry.event();
        if (event.operation() != null) {
            probes.add(Probe.operation(entry.account(), event.operationId()));
        }
        if (event.budget() != null) {
            probes.add(Probe.budget(entry.account(), event.operationId()));
        }
        if (event.allowance() != null) {
            probes.add(Probe.allowance(entry.account(), event.operationId()));
        }
        Grant grant = event.grant();
        if (grant != null) {
            probes.add(Probe.grant(entry.account(), grant.id()));
        }
        if (event instanceof CreditsRefunded refund) {
            probes.add(Probe.approval(
                    entry.account(), refund.operationId(), refund.approval().id()));
        }
        return probes;
    }

    @Override
    public long sequence() {
        return entry.sequence();
    }

    @Override
    public String hash() {
        return entry.hash();
    }

    public byte @Nullable [] digest(Probe.Kind kind) {
        for (Probe probe : probes) {
            if (probe.kind() == kind) {
                return probe.digest();
            }
        }
        return null;
    }
}
