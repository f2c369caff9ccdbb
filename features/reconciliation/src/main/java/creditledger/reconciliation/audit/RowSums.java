package creditledger.reconciliation.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import creditledger.query.table.QueryTable;
import creditledger.query.table.Rollup;
import creditledger.query.table.Row;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/**
 * For each account and entity, the sum of the digests of the rows that it should have, less those of the rows that it
 * has. All is well where that is 0. Sums need no order, so both sides are read as they lie on disk.
 */
final class RowSums {
    private static final long ODD_MIXER = 0x9E3779B97F4A7C15L;

    /** A digest covers every field of an entity, so a new column is checked with no change here. */
    private static final ClassValue<Fields> FIELDS = new ClassValue<>() {
        @Override
        protected Fields computeValue(Class<?> type) {
            Map<Boolean, List<Field>> fields = Stream.of(type.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .collect(Collectors.partitioningBy(field -> field.isAnnotationPresent(Row.RunningTotal.class)));
            fields.values().forEach(some -> some.forEach(ReflectionUtils::makeAccessible));
            return new Fields(requireNonNull(fields.get(true)), requireNonNull(fields.get(false)));
        }
    };

    /** The same in every run, so that the same damage gives the same sum, by which a dismissal knows it. */
    private static final long SEED = 0xC2B2AE3D27D4EB4FL;

    private final Map<Class<?>, Map<String, long[]>> byEntity = new HashMap<>();

    private record Fields(List<Field> totals, List<Field> others) {}

    void expect(Row row) {
        sumOf(row)[0] += digest(row);
    }

    /** For a row that was found, or that a later entry changes after it was expected. */
    void subtract(Row row) {
        sumOf(row)[0] -= digest(row);
    }

    /** The tables that differ, with their sums, for each account that has any. */
    Map<String, Map<String, Long>> differences(List<QueryTable> tables) {
        Map<String, Map<String, Long>> differing = new HashMap<>();
        for (QueryTable table : tables) {
            byEntity.getOrDefault(table.entity(), Map.of()).forEach((account, sum) -> {
                if (sum[0] != 0) {
                    differing
                            .computeIfAbsent(account, unused -> new TreeMap<>())
                            .put(table.name(), sum[0]);
                }
            });
        }
        return differing;
    }

    private long[] sumOf(Row row) {
        return byEntity.computeIfAbsent(row.getClass(), unused -> new HashMap<>())
                .computeIfAbsent(row.account(), unused -> new long[1]);
    }

    /**
     * Each running total counts as a multiple of a number that only the row's key and the column decide. So a row that
     * is subtracted with totals of 0 leaves its former totals in the sum, and later entries add to them.
     */
    long digest(Row row) {
        if (row instanceof Rollup<?> rollup) {
            return digestAmounts(rollup);
        }
        long digest = digestFields(SEED, row);
        List<Field> totals = FIELDS.get(row.getClass()).totals();
        long weight = totals.isEmpty() ? 0 : digest(SEED, row.key());
        for (Field total : totals) {
            weight = mix(weight, SEED);
            digest += (weight | 1) * (Long) requireNonNull(ReflectionUtils.getField(total, row));
        }
        return digest;
    }

    /** Every amount of a rollup is a running total, so the rows of single entries add up to the stored row's digest. */
    private long digestAmounts(Rollup<?> row) {
        long weight = digest(SEED, row.key());
        long[] digest = {0};
        row.forEachAmount((which, amount) -> digest[0] += (mix(weight, which) | 1) * amount);
        return digest[0];
    }

    private long digest(long before, @Nullable Object value) {
        if (value == null) {
            return mix(before, SEED);
        } else if (value instanceof Number number) {
            return mix(before, number.longValue());
        } else if (value instanceof Instant time) {
            return mix(mix(before, time.getEpochSecond()), time.getNano());
        } else if (value instanceof byte[] bytes) {
            return mix(before, Hashing.farmHashFingerprint64().hashBytes(bytes).asLong());
        } else if (value instanceof Object[] elements) {
            long digest = mix(before, elements.length);
            for (Object element : elements) {
                digest = digest(digest, element);
            }
            return digest;
        }
        return value instanceof Record
                ? digestFields(before, value)
                : digest(before, value.toString().getBytes(UTF_8));
    }

    private long digestFields(long before, Object value) {
        long digest = before;
        for (Field field : FIELDS.get(value.getClass()).others()) {
            digest = digest(digest, ReflectionUtils.getField(field, value));
        }
        return digest;
    }

    private static long mix(long digest, long bits) {
        long mixed = (digest ^ bits) * ODD_MIXER;
        return mixed ^ (mixed >>> 32);
    }
}
