package creditledger.server.monitoring;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.value.FindingKind;
import creditledger.server.monitoring.DatabaseGauges.MonitoringSettings;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Work that waits in the main database. Nodes of either role report it, so it shows when its own side is down. */
final class StoreGauges extends DatabaseGauges<StoreGauges.Reading> {
    /** Each of these is one number, or null for 0. Ages are by the database's clock. */
    enum Measure {
        OVERDUE("ledger.deadline.overdue.seconds", "How long the most overdue deadline has waited", """
                select extract(epoch from ledger.now() - min(due_at)) from ledger.wake_up"""),
        PARKED("ledger.parked.events", "Usage events that wait for their operation", """
                select count(*) from (
                  select from ledger.parked_event where state in ('new', 'waiting', 'due') limit %d) parked""".formatted(MOST_COUNTED)),
        PARKED_AGE("ledger.parked.event.age.seconds", "The age of the oldest parked event", """
                select extract(epoch from ledger.now() - min(received_at)) from unnest(array['new', 'waiting', 'due']) wanted,
                lateral (select received_at from ledger.parked_event
                         where (state, id) > (wanted, 0) and state <= wanted order by state, id limit 1) oldest"""),
        DEAD_LETTERS(
                "ledger.dead.letters",
                "Usage records that were set aside and are not in the dead-letter topic",
                """
                select count(*) from (select from ledger.dead_letter limit %d) kept""".formatted(MOST_COUNTED)),
        WEBHOOK_FAILING("ledger.webhook.failing.seconds", "For how long the longest failing delivery has failed", """
                select extract(epoch from now() - min(failing_since)) from ledger.webhook_backlog where attempts > 0"""),
        SUBSCRIPTION_BEHIND(
                "ledger.subscription.behind", "Feed positions that the slowest webhook or topic has yet to read", """
                select (select max(position) from ledger.event) - min(position) from ledger.subscription"""),
        RECONCILED("ledger.reconciliation.age.seconds", "Time since all accounts were last reconciled", """
                select extract(epoch from now() - coalesce(
                  (select finished_at from ledger.reconciliation
                   where account is null and status = 'done' order by number desc limit 1),
                  (select started_at from ledger.reconciliation where account is null order by number limit 1),
                  (select last_started_at from ledger.reconciliation_schedule)))"""),
        HISTORY_CHECKED(
                "ledger.reconciliation.history.age.seconds",
                "The longest time since an account was last checked from its first entry",
                """
                select extract(epoch from now() - min(replayed_at)) from ledger.checkpoint"""),
        UNDELIVERED(
                "ledger.copy.undelivered.seconds",
                "How long the oldest copy of a budget has waited for another cell",
                """
                select extract(epoch from now() - min(undelivered_since)) from ledger.budget where undelivered_since is not null"""),
        CLOCK_SKEW(
                "ledger.cell.clock.skew.seconds",
                "The largest difference between this cell's clock and another's",
                """
                select max(abs(clock_skew_ms)) / 1e3 from ledger.link"""),
        FORMAT_LEVEL("ledger.format.level", "The format level at which entries may be written", """
                select level from ledger.format"""),
        // Measured from the latest report, because no node reports while the database takes no writes.
        VANISHED("ledger.nodes.vanished", "Nodes that have fallen silent without stopping in order", """
                select count(*) from ledger.node where seen_at < (select max(seen_at) from ledger.node) - interval '30 seconds'"""),
        // Unlike a standby's state, its name is shown to a login with no privileges.
        STANDBYS("ledger.standbys", "Standbys that are connected to the main database", """
                select count(*) from pg_stat_replication where application_name <> 'pg_basebackup'"""),
        SIZE("ledger.database.bytes", "The size of the main database, without its write-ahead log", """
                select pg_database_size(current_database())""");

        final String metric;
        final String description;
        final String statement;

        Measure(String metric, String description, String statement) {
            this.metric = metric;
            this.description = description;
            this.statement = statement;
        }
    }

    record Reading(Map<Measure, Double> measures, Map<String, Long> findings) {}

    private final JdbcTemplate sql;

    StoreGauges(DataSource database, MonitoringSettings settings) {
        super("main", settings);
        this.sql = new JdbcTemplate(database);
        sql.setQueryTimeout((int) TIMEOUT.toSeconds());
    }

    @Override
    Reading read() {
        return new Reading(
                Stream.of(Measure.values()).collect(Collectors.toMap(Function.identity(), this::measure)),
                countByKind(sql, "select kind from ledger.finding where status in ('open', 'repairing')"));
    }

    double measure(Measure measure) {
        return Math.max(0, requireNonNullElse(sql.queryForObject(measure.statement, Double.class), 0.0));
    }

    boolean takesWrites() {
        return "off".equals(sql.queryForObject("show transaction_read_only", String.class));
    }

    @Override
    void register(MeterRegistry registry) {
        for (Measure measure : Measure.values()) {
            gauge(
                            measure.metric,
                            measure.description,
                            reading -> requireNonNull(reading.measures().get(measure)))
                    .register(registry);
        }
        for (FindingKind kind : FindingKind.values()) {
            gauge(
                            "ledger.findings",
                            "Findings that are neither repaired nor dismissed",
                            reading -> reading.findings().getOrDefault(kind.code(), 0L))
                    .tag("kind", kind.code())
                    .register(registry);
        }
    }
}
