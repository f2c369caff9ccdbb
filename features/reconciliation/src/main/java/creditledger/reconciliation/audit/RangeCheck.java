package creditledger.reconciliation.audit;

import creditledger.api.value.FindingKind;
import creditledger.query.entry.EntryRow;
import creditledger.query.projection.BackgroundThrottle;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.replay.Replays;
import creditledger.reconciliation.replay.WakeUp;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one range of accounts: sums up its rows in the query tables, then replays its entries. */
final class RangeCheck {
    private final Range range;
    private final Map<String, Checkpoint> resumed;
    private final int mostLiveItems;
    private final StoreScan store;
    private final BackgroundThrottle throttle;
    private final LongConsumer progress;
    private final RowSums sums = new RowSums();

    /**
     * What a check has found.
     *
     * @param sound a checkpoint for each account whose entries and derived data are as they should be
     * @param entriesDiffer whether the audit table is wrong for some account
     */
    record Result(List<Discrepancy> found, SortedMap<String, Checkpoint> sound, boolean entriesDiffer) {}

    /** @param progress is told of each page's number of entries */
    RangeCheck(
            Range range,
            Map<String, Checkpoint> resumed,
            int mostLiveItems,
            StoreScan store,
            BackgroundThrottle throttle,
            LongConsumer progress) {
        this.range = range;
        this.resumed = resumed;
        this.mostLiveItems = mostLiveItems;
        this.store = store;
        this.throttle = throttle;
        this.progress = progress;
    }

    /** Empty if the range is too large for memory. */
    Optional<Result> run(@Nullable QueryTables tables, StoredWakeUps wakeUps, Instant orphanedBefore)
            throws InterruptedException {
        // The tables come first, so the store is sure to have every entry that they hold.
        long projected = tables == null ? StoreScan.START : tables.sumUp(range, resumed, sums, throttle);
        Replays replays = new Replays(store, range.entries() - entriesResumed(), projected);
        resumed.forEach((account, checkpoint) -> replays.resume(account, checkpoint.replay()));
        store.forEachSnapshot(range.from(), range.to(), replays::compareWith);
        List<WakeUp> heads = wakeUps.in(range);
        heads.forEach(replays::compareWith);
        ExpectedRows expected = new ExpectedRows(sums, store, resumed);
        scan(heads, rows -> {
            Replays.Page page = replays.add(rows);
            expected.add(page.entries(), page.recalled());
            progress.accept(rows.size());
            throttle.pauseIfBusy();
            return !tooLarge(replays);
        });
        return tooLarge(replays) ? Optional.empty() : Optional.of(judge(tables, replays, expected, orphanedBefore));
    }

    private long entriesResumed() {
        return resumed.values().stream()
                .mapToLong(checkpoint -> checkpoint.replay().sequence())
                .sum();
    }

    private void scan(List<WakeUp> heads, StoreScan.Pages<InterruptedException> pages) throws InterruptedException {
        if (resumed.isEmpty() && range.wide()) {
            store.byPosition(range.from(), range.to(), pages);
            return;
        }
        Map<String, Long> after = new LinkedHashMap<>();
        for (WakeUp head : heads) {
            Checkpoint checkpoint = resumed.get(head.account());
            long checked =
                    checkpoint == null ? StoreScan.START : checkpoint.replay().sequence();
            if (head.sequence() > checked) {
                after.put(head.account(), checked);
            }
        }
        store.byAccount(after, pages);
    }

    private boolean tooLarge(Replays replays) {
        return range.accounts().size() > 1 && replays.liveItems() > mostLiveItems;
    }

    private Result judge(@Nullable QueryTables tables, Replays replays, ExpectedRows expected, Instant orphanedBefore) {
        Map<String, Checkpoint.OpenRows> openRows = expected.finish();
        Map<String, List<Discrepancy>> byAccount = new TreeMap<>();
        replays.discrepancies(orphanedBefore)
                .forEach((account, found) -> byAccount.put(account, new ArrayList<>(found)));
        if (tables != null) {
            tables.discrepancies(sums)
                    .forEach(found -> byAccount
                            .computeIfAbsent(found.account(), unused -> new ArrayList<>())
                            .add(found));
        }
        SortedMap<String, Checkpoint> sound = new TreeMap<>();
        openRows.forEach((account, rows) -> {
            if (byAccount.getOrDefault(account, List.of()).stream().noneMatch(RangeCheck::isDamage)) {
                replays.saved(account).ifPresent(replay -> sound.put(account, new Checkpoint(replay, rows)));
            }
        });
        return new Result(
                byAccount.values().stream()
                        .flatMap(RangeCheck::brokenChainAlone)
                        .toList(),
                sound,
                sums.differ(EntryRow.class));
    }

    private static boolean isDamage(Discrepancy found) {
        return found.kind().drift() || found.kind() == FindingKind.BROKEN_CHAIN;
    }

    /** Nothing else can be concluded from a damaged history, and a repair would destroy the evidence. */
    private static Stream<Discrepancy> brokenChainAlone(List<Discrepancy> ofAccount) {
        return ofAccount.stream()
                .filter(found -> found.kind() == FindingKind.BROKEN_CHAIN)
                .findFirst()
                .map(Stream::of)
                .orElseGet(ofAccount::stream);
    }
}
