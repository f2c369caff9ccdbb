package creditledger.reconciliation.run;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/** @param reconcileEvery the time between scheduled runs, or 0 for none */
@ConfigurationProperties("ledger")
record ReconciliationSettings(
        @DefaultValue("24h") @DurationUnit(ChronoUnit.SECONDS)
        Duration reconcileEvery) {
    ReconciliationSettings {
        if (reconcileEvery.isNegative()) {
            throw new IllegalArgumentException("LEDGER_RECONCILE_EVERY must not be negative");
        }
    }
}
