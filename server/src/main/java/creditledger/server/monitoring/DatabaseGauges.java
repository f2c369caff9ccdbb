package creditledger.server.monitoring;

import creditledger.store.Chore;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Gauges of one database, read in the background so that a scrape never waits for it. While it cannot be read they are
 * NaN, and not a last value that looks healthy.
 *
 * @param <R> all that is read in one round
 */
abstract class DatabaseGauges<R> extends Chore implements MeterBinder {
    /** No count goes on past this, so a round stays cheap however much has piled up. */
    static final int MOST_COUNTED = 100_000;

    /** Enforced by the database, which would otherwise keep a waiting statement after the ledger has given up on it. */
    static final Duration PATIENCE = Duration.ofSeconds(3);

    private final String database;
    private volatile @Nullable R latest;

    DatabaseGauges(String database, MonitoringSettings settings) {
        super(database + "-database-gauges", Duration.ZERO, settings.metricsEvery());
        this.database = database;
    }

    abstract R read();

    abstract void register(MeterRegistry registry);

    @Override
    protected final boolean work() {
        R reading = null;
        try {
            reading = read();
        } finally {
            latest = reading;
        }
        return false;
    }

    @Override
    public final void bindTo(MeterRegistry registry) {
        Gauge.builder("ledger.database.up", () -> latest == null ? 0 : 1)
                .description("Whether this node could read the database's gauges when it last tried")
                .tag("database", database)
                .register(registry);
        register(registry);
    }

    final Gauge.Builder<?> gauge(String name, String description, ToDoubleFunction<R> value) {
        return Gauge.builder(name, () -> {
                    R reading = latest;
                    return reading == null ? Double.NaN : value.applyAsDouble(reading);
                })
                .description(description);
    }

    /** How many rows of each kind the statement selects. Its one column is the kind. */
    static Map<String, Long> countByKind(JdbcTemplate sql, String kinds) {
        return sql
                .query(
                        "select kind, count(*) from (%s limit %d) found (kind) group by kind"
                                .formatted(kinds, MOST_COUNTED),
                        (row, number) -> Map.entry(row.getString(1), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
