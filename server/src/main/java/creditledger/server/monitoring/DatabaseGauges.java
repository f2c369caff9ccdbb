package creditledger.server.monitoring;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.SchedulingConfigurer;
import org.springframework.scheduling.config.ScheduledTaskRegistrar;

/**
 * Gauges of one database, read in the background so that a scrape never waits for it. While it cannot be read they are
 * NaN, and not a last value that looks healthy.
 *
 * @param <R> all that is read in one round
 */
abstract class DatabaseGauges<R> implements MeterBinder, SchedulingConfigurer {
    /** No count goes on past this, so a round stays cheap however much has piled up. */
    static final int MOST_COUNTED = 100_000;

    /** Enforced by the database, which would otherwise keep a waiting statement after the ledger has given up on it. */
    static final Duration TIMEOUT = Duration.ofSeconds(3);

    private final String database;
    private final Duration every;
    private volatile @Nullable R latest;

    DatabaseGauges(String database, MonitoringSettings settings) {
        this.every = settings.metricsEvery();
        this.database = database;
    }

    abstract R read();

    abstract void register(MeterRegistry registry);

    @Override
    public final void configureTasks(ScheduledTaskRegistrar tasks) {
        tasks.addFixedDelayTask(this::refresh, every);
    }

    private void refresh() {
        R reading = null;
        try {
            reading = read();
        } finally {
            latest = reading;
        }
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

    /**
     * The settings of the metrics.
     *
     * @param metricsEvery how often the gauges are read from the databases
     */
    @ConfigurationProperties("ledger")
    record MonitoringSettings(
            @DefaultValue("5s") @DurationUnit(ChronoUnit.SECONDS)
            Duration metricsEvery) {
        MonitoringSettings {
            if (metricsEvery.toMillis() < 100) {
                throw new IllegalArgumentException("LEDGER_METRICS_EVERY must be at least 100ms");
            }
        }
    }
}
