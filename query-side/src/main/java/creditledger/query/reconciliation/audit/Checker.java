package creditledger.query.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.FindingKind;
import creditledger.query.fold.Changes;
import creditledger.query.projection.Courtesy;
import creditledger.query.reconciliation.audit.Slices.Slice;
import creditledger.query.reconciliation.replay.Discrepancy;
import creditledger.query.reconciliation.replay.Replay;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thread's share of an audit: it takes slices and checks them until none is left. */
final class Checker {
    private final StoreScan store;
    private final @Nullable QueryTables tables;
    private final Courtesy courtesy;
    private final Instant orphanedBefore;
    private final Audit.Listener listener;

    /** @param differences the tables that differ, by account */
    private record Checked(Slice slice, Map<String, Replay> replays, Map<String, Set<String>> differences) {}

    Checker(
            StoreScan store,
            @Nullable QueryTables tables,
            Courtesy courtesy,
            Instant orphanedBefore,
            Audit.Listener listener) {
        this.store = store;
        this.tables = tables;
        this.courtesy = courtesy;
        this.orphanedBefore = orphanedBefore;
        this.listener = listener;
    }

    void drain(Slices slices) throws InterruptedException {
        for (Optional<Checked> next = checkNext(slices); next.isPresent(); next = checkNext(slices)) {
            Slice slice = next.get().slice();
            report(next.get().replays(), next.get().differences());
            listener.checked(slice.rows().size());
            courtesy.yieldToTraffic();
            if (slice.large() != null) {
                checkLarge(slice.large());
            }
        }
    }

    /** The tables' snapshot is taken before the store is read, so the slice has every entry that they hold. */
    private Optional<Checked> checkNext(Slices slices) {
        return tables == null
                ? slices.take().map(slice -> check(slice, 0))
                : tables.inSnapshot(position -> slices.take().map(slice -> check(slice, position)));
    }

    private Checked check(Slice slice, long projected) {
        Map<String, Replay> replays = new LinkedHashMap<>();
        store.accountsWithSnapshots(slice.from(), slice.to())
                .forEach(account -> replays.put(account, withSnapshot(account)));
        Changes expected = new Changes();
        slice.rows().stream()
                .collect(Collectors.groupingBy(row -> row.stored().account()))
                .forEach((account, rows) -> {
                    List<Entry> entries = replays.computeIfAbsent(account, unused -> new Replay(account, store, null))
                            .add(rows);
                    for (int i = 0; i < entries.size() && rows.get(i).position() <= projected; i++) {
                        expected.add(entries.get(i), rows.get(i).stored().payload());
                    }
                });
        return new Checked(
                slice, replays, tables == null ? Map.of() : tables.differences(expected, slice.from(), slice.to()));
    }

    private void checkLarge(String account) throws InterruptedException {
        Replay replay = withSnapshot(account);
        StoreScan.Page page = null;
        do {
            page = store.page(
                    account, page == null ? StoreScan.START : page.last().sequence());
            replay.add(page.rows());
            listener.checked(page.rows().size());
            courtesy.yieldToTraffic();
        } while (page.full());
        Set<String> differing = tables != null && replay.intact()
                ? new LargeAccountDrift(account, tables, store, courtesy).compare()
                : Set.of();
        report(Map.of(account, replay), differing.isEmpty() ? Map.of() : Map.of(account, differing));
    }

    private Replay withSnapshot(String account) {
        return new Replay(account, store, store.snapshot(account).orElse(null));
    }

    private void report(Map<String, Replay> replays, Map<String, Set<String>> differences) {
        Map<String, List<Discrepancy>> byAccount = new TreeMap<>();
        replays.forEach(
                (account, replay) -> byAccount.put(account, new ArrayList<>(replay.discrepancies(orphanedBefore))));
        differences.forEach((account, differing) -> byAccount
                .computeIfAbsent(account, unused -> new ArrayList<>())
                .add(requireNonNull(tables).explain(account, differing)));
        List<Discrepancy> found =
                byAccount.values().stream().flatMap(Checker::brokenChainAlone).toList();
        if (!found.isEmpty()) {
            listener.found(found);
        }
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
