package creditledger.server.monitoring;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Violation;
import creditledger.query.projection.Projector;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.server.monitoring.DatabaseGauges.MonitoringSettings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;

/** How far behind the query tables are, and what they show: violations in the feed, and debt. */
final class TableGauges extends DatabaseGauges<TableGauges.Reading> {
    private static final String VIOLATIONS = """
            select violation from projection.ledger_entry e where violation is not null and not exists (
              select from monitoring.examined_entry x where (x.account, x.sequence) = (e.account, e.sequence))""";

    private static final String DEBT = """
            select sum(debt), sum(greatest(debt - credit_limit, 0)) from projection.account_balance where debt > 0""";

    record Debt(double all, double beyondLimits) {}

    record Reading(double lagSeconds, Map<String, Long> violations, Debt debt) {}

    private final QueryDatabase tables;
    private final Projector projector;

    TableGauges(QueryDatabase tables, Projector projector, MonitoringSettings settings) {
        super("query", settings);
        this.tables = tables;
        this.projector = projector;
    }

    @Override
    Reading read() {
        return tables.read(TIMEOUT, () -> {
            Progress progress = Progress.of(tables);
            return new Reading(
                    progress.lagMillis() / 1e3,
                    countByKind(tables.sql(), VIOLATIONS),
                    progress.outdated() ? new Debt(Double.NaN, Double.NaN) : debt());
        });
    }

    private Debt debt() {
        return requireNonNull(
                tables.sql().queryForObject(DEBT, (row, number) -> new Debt(row.getDouble(1), row.getDouble(2))));
    }

    @Override
    void register(MeterRegistry registry) {
        Gauge.builder("ledger.projection.stopped", () -> projector.stoppedOnFailure() ? 1 : 0)
                .description("Whether this node's projection has met a page that it cannot write")
                .register(registry);
        gauge("ledger.projection.lag.seconds", "How old an answer from the query tables may be", Reading::lagSeconds)
                .register(registry);
        gauge(
                        "ledger.debt.credits",
                        "What all accounts owe",
                        reading -> reading.debt().all())
                .register(registry);
        gauge(
                        "ledger.debt.beyond.limit.credits",
                        "The debt that no credit limit allows for",
                        reading -> reading.debt().beyondLimits())
                .register(registry);
        for (Violation kind : Violation.values()) {
            gauge(
                            "ledger.violations",
                            "Stored entries that break a rule and have not been examined",
                            reading -> reading.violations().getOrDefault(kind.code(), 0L))
                    .tag("kind", kind.code())
                    .register(registry);
        }
    }
}
