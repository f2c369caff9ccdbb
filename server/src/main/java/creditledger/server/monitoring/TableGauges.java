package creditledger.server.monitoring;

import creditledger.api.entry.Violation;
import creditledger.query.projection.Projector;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.server.monitoring.DatabaseGauges.MonitoringSettings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;

/** How far behind the query tables are, and the violations that the projection has met in the feed. */
final class TableGauges extends DatabaseGauges<TableGauges.Reading> {
    private static final String VIOLATIONS = """
            select violation from projection.ledger_entry e where violation is not null and not exists (
              select from monitoring.examined_entry x where (x.account, x.sequence) = (e.account, e.sequence))""";

    record Reading(double lagSeconds, Map<String, Long> violations) {}

    private final QueryDatabase tables;
    private final Projector projector;

    TableGauges(QueryDatabase tables, Projector projector, MonitoringSettings settings) {
        super("query", settings);
        this.tables = tables;
        this.projector = projector;
    }

    @Override
    Reading read() {
        return tables.read(
                TIMEOUT,
                () -> new Reading(Progress.of(tables).lagMillis() / 1e3, countByKind(tables.sql(), VIOLATIONS)));
    }

    @Override
    void register(MeterRegistry registry) {
        Gauge.builder("ledger.projection.stopped", () -> projector.stoppedOnFailure() ? 1 : 0)
                .description("Whether this node's projection has met a page that it cannot write")
                .register(registry);
        gauge("ledger.projection.lag.seconds", "How old an answer from the query tables may be", Reading::lagSeconds)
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
