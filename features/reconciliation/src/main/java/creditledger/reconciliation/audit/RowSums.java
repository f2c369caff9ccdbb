package creditledger.reconciliation.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import creditledger.query.projection.ProjectedTable;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * For each account and query table, the sum of the digests of the rows that it should have, less those of the rows that
 * it has. All is well where that is 0. Sums need no order, so both sides are read as they lie on disk.
 */
final class RowSums {
    private static final long ODD_MIXER = 0x9E3779B97F4A7C15L;

    /** New each time, so that wrong rows which cancel out in one run do not in the next. */
    private final long salt = ThreadLocalRandom.current().nextLong();

    private final Map<String, long[]> byAccount = new HashMap<>();

    <R> void expect(ProjectedTable<R> table, R row) {
        add(table, table.cellsOf(row), 1);
    }

    <R> void expectNoLonger(ProjectedTable<R> table, R row) {
        add(table, table.cellsOf(row), -1);
    }

    void found(ProjectedTable<?> table, List<@Nullable Object> cells) {
        add(table, cells, -1);
    }

    /** The tables that differ, for each account that has any. */
    Map<String, Set<String>> differences() {
        Map<String, Set<String>> tables = new HashMap<>();
        byAccount.forEach((account, sums) -> {
            for (int i = 0; i < sums.length; i++) {
                if (sums[i] != 0) {
                    tables.computeIfAbsent(account, unused -> new TreeSet<>())
                            .add(ProjectedTable.ALL.get(i).name());
                }
            }
        });
        return tables;
    }

    private void add(ProjectedTable<?> table, List<@Nullable Object> cells, int sign) {
        long[] sums =
                byAccount.computeIfAbsent(String.valueOf(cells.get(0)), unused -> new long[ProjectedTable.ALL.size()]);
        sums[ProjectedTable.ALL.indexOf(table)] += sign * digest(cells);
    }

    private long digest(List<@Nullable Object> cells) {
        long digest = salt;
        for (Object cell : cells) {
            digest = (digest ^ bitsOf(cell)) * ODD_MIXER;
            digest ^= digest >>> 32;
        }
        return digest;
    }

    private long bitsOf(@Nullable Object cell) {
        if (cell instanceof Long number) {
            return number;
        }
        if (cell instanceof Instant time) {
            return time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000;
        }
        return cell == null
                ? salt
                : Hashing.farmHashFingerprint64()
                        .hashBytes(cell.toString().getBytes(UTF_8))
                        .asLong();
    }
}
