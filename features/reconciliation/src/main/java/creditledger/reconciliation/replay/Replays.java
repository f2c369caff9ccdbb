package creditledger.reconciliation.replay;

import com.google.common.collect.Maps;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import creditledger.api.entry.Entry;
import creditledger.store.Probe;
import creditledger.store.ScannedEntry;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replays many accounts at once, from pages in which each account's rows come in order. Its memory grows with their
 * live state and findings. What has ended is forgotten, and fetched from entries already checked if it is named again.
 */
public final class Replays {
    private static final double NEEDLESS_FETCHES = 0.01;

    /** Caps the Bloom filter at about 24 MiB. With more entries it lets more needless fetches through. */
    private static final long MOST_REMEMBERED = 20_000_000;

    private static final Pattern FURTHER_REFUND_GRANT = Pattern.compile("_refund\\.([0-9]{1,18})\\.[0-9]+");

    private final Map<String, AccountReplay> byAccount = new HashMap<>();
    private final Set<String> snapshotted;
    private final StoreScan store;

    /** Spares each new operation a search for an earlier one under its id. */
    private final BloomFilter<Long> forgotten;

    private long liveItems;

    /** An entry that follows from its history, and the row that it was read from. */
    public record Sound(ScannedEntry row, Entry entry) {}

    /** The sound entries of a page, and the latest earlier entry of each forgotten operation or grant that they name. */
    public record Page(List<Sound> entries, Map<Probe, Entry> recalled) {}

    private record Step(AccountReplay replay, Sound sound) {}

    public Replays(StoreScan store, Collection<String> snapshotted, long entries) {
        this.store = store;
        this.snapshotted = Set.copyOf(snapshotted);
        this.forgotten = BloomFilter.create(
                Funnels.longFunnel(), Math.max(1, Math.min(entries, MOST_REMEMBERED)), NEEDLESS_FETCHES);
    }

    /** Has each wake-up checked as the replay passes its sequence. Call it before the first page. */
    public void compareWith(List<WakeUp> wakeUps) {
        wakeUps.forEach(wakeUp -> of(wakeUp.account()).compareWith(wakeUp));
    }

    public Page add(List<ScannedEntry> rows) {
        List<Step> steps = new ArrayList<>(rows.size());
        for (ScannedEntry row : rows) {
            AccountReplay replay = of(row.stored().account());
            Entry entry = replay.follow(row);
            if (entry != null) {
                steps.add(new Step(replay, new Sound(row, entry)));
            }
        }
        steps.removeIf(step -> !step.replay().intact());
        Map<Probe, Entry> recalled = recall(steps);
        List<Sound> sound = new ArrayList<>(steps.size());
        for (Step step : steps) {
            if (step.replay().apply(step.sound().entry())) {
                sound.add(step.sound());
            }
        }
        steps.forEach(step ->
                liveItems += step.replay().forgetEnded(step.sound().entry(), probe -> forgotten.put(bitsOf(probe))));
        return new Page(sound, recalled);
    }

    /** How many open holds, grants with credits, allowances and limits' counts are in memory. */
    public long liveItems() {
        return liveItems;
    }

    /** The discrepancies of each account, including accounts that have a snapshot and no entries. */
    public Map<String, List<Discrepancy>> discrepancies(Instant orphanedBefore) {
        snapshotted.forEach(this::of);
        return Maps.transformValues(byAccount, replay -> replay.discrepancies(orphanedBefore));
    }

    private Map<Probe, Entry> recall(List<Step> steps) {
        Map<Probe, Long> wanted = new HashMap<>();
        for (Step step : steps) {
            step.replay().forEachUnknown(step.sound().entry(), probe -> {
                if (forgotten.mightContain(bitsOf(probe))) {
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
        return byAccount.computeIfAbsent(
                account,
                unused -> new AccountReplay(
                        account,
                        store,
                        snapshotted.contains(account) ? store.snapshot(account).orElse(null) : null));
    }
}
