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
 * For each account and entity, the sum of the digests of the rows that it should have, and of the rows that it
 * has. All is well where they are equal. Sums need no order, so both sides are read as they lie on disk.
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

    private final Map<Class<?>, Map<String, Sum>> byEntity = new HashMap<>();

    private static final class Sum {
        long expected;
        long found;
    }

    private record Fields(List<Field> totals, List<Field> others) {}

    /** Returns the row's digest. */
    long expect(Row row) {
        long digest = digest(row);
        expect(row.getClass(), row.account(), digest);
        return digest;
    }

    void expect(Class<? extends Row> entity, String account, long digests) {
        sumOf(entity, account).expected += digests;
    }

    /** For a row that a later entry changes after it was expected. */
    void withdraw(Row row) {
        expect(row.getClass(), row.account(), -digest(row));
    }

    void found(Row row) {
        sumOf(row.getClass(), row.account()).found += digest(row);
    }

    long expected(Class<? extends Row> entity, String account) {
        return sumOf(entity, account).expected;
    }

    boolean differ(Class<? extends Row> entity) {
        return byEntity.getOrDefault(entity, Map.of()).values().stream().anyMatch(sum -> sum.expected != sum.found);
    }

    /** The tables that differ, and by how much, for each account that has any. */
    Map<String, Map<String, Long>> differences(List<QueryTable> tables) {
        Map<String, Map<String, Long>> differing = new HashMap<>();
        for (QueryTable table : tables) {
            byEntity.getOrDefault(table.entity(), Map.of()).forEach((account, sum) -> {
                if (sum.expected != sum.found) {
                    differing
                            .computeIfAbsent(account, unused -> new TreeMap<>())
                            .put(table.name(), sum.expected - sum.found);
                }
            });
        }
        return differing;
    }

    private Sum sumOf(Class<? extends Row> entity, String account) {
        return byEntity.computeIfAbsent(entity, unused -> new HashMap<>())
                .computeIfAbsent(account, unused -> new Sum());
    }

    /**
     * Each running total counts as a multiple of a number that only the row's key and the column decide. So a row that
     * is withdrawn with totals of 0 leaves its former totals in the sum, and later entries add to them.
     */
    private long digest(Row row) {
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
