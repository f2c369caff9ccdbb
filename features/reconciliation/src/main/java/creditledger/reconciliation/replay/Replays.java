package creditledger.reconciliation.replay;

import com.google.common.collect.Maps;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import creditledger.api.entry.Entry;
import creditledger.store.Probe;
import creditledger.store.ScannedEntry;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replays many accounts at once, from pages in which each account's rows come in order. Its memory grows with their
 * live state and findings. What has ended is forgotten, and fetched from the store if an entry names it again.
 */
public final class Replays {
    private static final double NEEDLESS_FETCHES = 0.01;

    /** Caps the Bloom filter at about 24 MiB. With more entries it lets more needless fetches through. */
    private static final long MOST_REMEMBERED = 20_000_000;

    private static final Pattern FURTHER_REFUND_GRANT = Pattern.compile("_refund\\.([0-9]{1,18})\\.[0-9]+");

    private final Map<String, AccountReplay> byAccount = new HashMap<>();
    private final long through;
    private final StoreScan store;

    /** Spares each new operation a search for an earlier one under its id, unless its account was resumed. */
    private final BloomFilter<Long> forgotten;

    private long liveItems;

    /**
     * A page's sound entries, as far as the position that was given, and the latest earlier entry of each forgotten
     * operation or grant that they name.
     */
    public record Page(List<Entry> entries, Map<Probe, Entry> recalled) {}

    private record Step(AccountReplay replay, Entry entry, long position) {}

    /**
     * @param entries about how many will be replayed
     * @param through the position in the feed at which pages end and replays are saved. Later entries are still checked
     */
    public Replays(StoreScan store, long entries, long through) {
        this.store = store;
        this.through = through;
        this.forgotten = BloomFilter.create(
                Funnels.longFunnel(), Math.max(1, Math.min(entries, MOST_REMEMBERED)), NEEDLESS_FETCHES);
    }

    /** Goes on from where an earlier replay was saved. Call it before anything else that concerns the account. */
    public void resume(String account, SavedReplay saved) {
        liveItems += of(account).resume(saved);
    }

    /** Has the snapshot checked as the replay passes its sequence. Call it before the first page. */
    public void compareWith(Snapshots.Snapshot snapshot) {
        of(snapshot.account()).compareWith(snapshot);
    }

    /** Has the wake-up checked as the replay passes its sequence. Call it before the first page. */
    public void compareWith(WakeUp wakeUp) {
        of(wakeUp.account()).compareWith(wakeUp);
    }

    /** The account's replay at the position that was given, if a later one can go on from there. */
    public Optional<SavedReplay> saved(String account) {
        return of(account).saved();
    }

    public Page add(List<ScannedEntry> rows) {
        List<Step> steps = new ArrayList<>(rows.size());
        for (ScannedEntry row : rows) {
            AccountReplay replay = of(row.stored().account());
            Entry entry = replay.follow(row);
            if (entry != null) {
                steps.add(new Step(replay, entry, row.position()));
            }
        }
        steps.removeIf(step -> !step.replay().intact());
        Map<Probe, Entry> recalled = recall(steps);
        List<Entry> sound = new ArrayList<>(steps.size());
        for (Step step : steps) {
            if (step.position() > through) {
                step.replay().save();
            }
            if (step.replay().apply(step.entry(), step.position()) && step.position() <= through) {
                sound.add(step.entry());
            }
        }
        steps.forEach(step ->
                liveItems += step.replay().forgetEnded(step.entry(), probe -> forgotten.put(bitsOf(probe))));
        return new Page(sound, recalled);
    }

    /** How many open holds, grants with credits, allowances, limits' counts and suspect operations are in memory. */
    public long liveItems() {
        return liveItems;
    }

    /** The discrepancies of each account, including accounts that have a snapshot and no entries. */
    public Map<String, List<Discrepancy>> discrepancies(Instant orphanedBefore) {
        return Maps.transformValues(byAccount, replay -> replay.discrepancies(orphanedBefore));
    }

    private Map<Probe, Entry> recall(List<Step> steps) {
        Map<Probe, Long> wanted = new HashMap<>();
        for (Step step : steps) {
            step.replay().forEachUnknown(step.entry(), probe -> {
                if (step.replay().resumed() || forgotten.mightContain(bitsOf(probe))) {
                    wanted.put(probe, step.replay().sequence());
                }
            });
        }
        Map<Probe, Entry> recalled = store.latest(wanted);
        recalled.putAll(refundsThatMade(Maps.filterKeys(wanted, probe -> !recalled.containsKey(probe))));
        recalled.forEach((probe, entry) -> of(probe.account()).recall(probe, entry));
        return recalled;
    }

    /** The store finds a refund by its first grant alone, but the id of any further one has the refund's sequence. */
    private Map<Probe, Entry> refundsThatMade(Map<Probe, Long> through) {
        Map<Probe, Long> sequences = new HashMap<>();
        through.forEach((probe, checked) -> {
            Matcher further = FURTHER_REFUND_GRANT.matcher(probe.name());
            if (probe.kind() == Probe.Kind.GRANT && further.matches() && Long.parseLong(further.group(1)) <= checked) {
                sequences.put(probe, Long.parseLong(further.group(1)));
            }
        });
        return Maps.filterEntries(
                store.at(sequences),
                found -> found.getValue().event().grants().stream()
                        .anyMatch(grant -> grant.id().equals(found.getKey().name())));
    }

    private static long bitsOf(Probe probe) {
        return ((long) probe.account().hashCode() << Integer.SIZE)
                ^ probe.name().hashCode();
    }

    private AccountReplay of(String account) {
        return byAccount.computeIfAbsent(account, unused -> new AccountReplay(account, store));
    }
}
