package creditledger.server.monitoring;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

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
