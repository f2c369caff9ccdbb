package creditledger.reconciliation.audit;

import creditledger.api.value.FindingKind;
import creditledger.query.table.Row;
import creditledger.query.usage.LedgerUsageRow;
import creditledger.query.usage.LedgerUsageRow.Series;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.replay.Replays;
import creditledger.store.StoreScan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;

/**
 * Checks the table that sums up all accounts. Its rows are read first, and each range of accounts then brings the
 * digests of its entries up to the same position in the feed.
 */
final class LedgerUsageCheck {
    private final RowSums digests = new RowSums();
    private final Set<Series> full = new HashSet<>();
    private final LongAdder difference = new LongAdder();
    private long position = StoreScan.START;
    private volatile boolean conclusive;

    /** Checks nothing, for an audit of one account or of the store alone. */
    LedgerUsageCheck() {}

    /** The rows must come series by series. A full series is left out, because it holds only some of its entries. */
    LedgerUsageCheck(long position, Iterator<LedgerUsageRow> rows) {
        this.position = position;
        this.conclusive = true;
        List<LedgerUsageRow> series = new ArrayList<>();
        rows.forEachRemaining(row -> {
            if (!series.isEmpty() && !series.get(0).series().equals(row.series())) {
                subtract(series);
            }
            series.add(row);
        });
        subtract(series);
    }

    private void subtract(List<LedgerUsageRow> series) {
        if (series.size() >= LedgerUsageRow.MOST_VALUES) {
            full.add(series.get(0).series());
        } else {
            series.forEach(row -> difference.add(-digests.digest(row)));
        }
        series.clear();
    }

    long digestOf(Replays.Sound sound) {
        long digest = 0;
        if (conclusive && sound.row().position() <= position) {
            for (LedgerUsageRow row : LedgerUsageRow.of(sound.entry())) {
                digest += full.contains(row.series()) ? 0 : digests.digest(row);
            }
        }
        return digest;
    }

    /** Takes a whole range's digests. Nothing can be concluded if one of its histories is damaged. */
    void expect(long digest, List<Discrepancy> found) {
        difference.add(digest);
        if (found.stream().anyMatch(one -> one.kind() == FindingKind.BROKEN_CHAIN)) {
            conclusive = false;
        }
    }

    Optional<Discrepancy> discrepancy() {
        return conclusive && difference.sum() != 0
                ? Optional.of(Discrepancy.drift(
                        FindingKind.PROJECTION_DRIFT,
                        Row.ALL_ACCOUNTS,
                        "A replay differs from ledger_usage",
                        List.of(difference.toString())))
                : Optional.empty();
    }
}
