package creditledger.reconciliation.audit;

import com.google.common.collect.Lists;
import creditledger.api.entry.Entry;
import creditledger.api.value.FindingKind;
import creditledger.query.projection.BackgroundThrottle;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.replay.Replays;
import creditledger.reconciliation.replay.WakeUp;
import creditledger.store.ScannedEntry;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one range of accounts: sums up its rows in the query tables, then replays its entries. */
final class RangeCheck {

    private final Range range;
    private final LedgerUsageCheck usage;
    private final int mostLiveItems;
    private final StoreScan store;
    private final BackgroundThrottle throttle;
    private final Audit.Listener listener;
    private final Replays replays;
    private final RowSums sums = new RowSums();
    private final ExpectedRows expected;
    private long checked;
    private long usageDigest;

    RangeCheck(
            Range range,
            LedgerUsageCheck usage,
            int mostLiveItems,
            StoreScan store,
            BackgroundThrottle throttle,
            Audit.Listener listener) {
        this.range = range;
        this.usage = usage;
        this.mostLiveItems = mostLiveItems;
        this.store = store;
        this.throttle = throttle;
        this.listener = listener;
        this.replays = new Replays(store, store.accountsWithSnapshots(range.from(), range.to()), range.entries());
        this.expected = new ExpectedRows(sums, store);
    }

    /** Returns false, having reported nothing, if the range is too large for memory. */
    boolean run(@Nullable QueryTables tables, List<WakeUp> wakeUps, Instant orphanedBefore)
            throws InterruptedException {
        replays.compareWith(wakeUps);
        // The tables come first, so the store is sure to have every entry that they hold.
        long projected = tables == null ? StoreScan.START : tables.sumUp(range, sums, throttle);
        if (range.wide()) {
            store.byPosition(range.from(), range.to(), rows -> replay(rows, projected));
        } else {
            store.byAccount(range.from(), range.to(), rows -> replay(rows, projected));
        }
        if (tooLarge()) {
            listener.checked(-checked);
            return false;
        }
        expected.finish();
        report(tables, orphanedBefore);
        return true;
    }

    private boolean replay(List<ScannedEntry> rows, long projected) throws InterruptedException {
        Replays.Page page = replays.add(rows);
        List<Entry> inTables = page.entries().stream()
                .filter(sound -> sound.row().position() <= projected)
                .map(Replays.Sound::entry)
                .toList();
        if (!inTables.isEmpty()) {
            expected.add(inTables, page.recalled());
        }
        usageDigest += page.entries().stream().mapToLong(usage::digestOf).sum();
        checked += rows.size();
        listener.checked(rows.size());
        throttle.pauseIfBusy();
        return !tooLarge();
    }

    private boolean tooLarge() {
        return range.accounts().size() > 1 && replays.liveItems() > mostLiveItems;
    }

    private void report(@Nullable QueryTables tables, Instant orphanedBefore) {
        Map<String, List<Discrepancy>> byAccount = new TreeMap<>();
        replays.discrepancies(orphanedBefore)
                .forEach((account, found) -> byAccount.put(account, new ArrayList<>(found)));
        if (tables != null) {
            tables.discrepancies(sums)
                    .forEach(found -> byAccount
                            .computeIfAbsent(found.account(), unused -> new ArrayList<>())
                            .add(found));
        }
        List<Discrepancy> found = byAccount.values().stream()
                .flatMap(RangeCheck::brokenChainAlone)
                .toList();
        usage.expect(usageDigest, found);
        Lists.partition(found, Audit.FINDINGS_AT_ONCE).forEach(listener::found);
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
