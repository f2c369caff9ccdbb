package creditledger.server.demo;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Commands;
import creditledger.command.writer.WakeUpPoller;
import creditledger.embedded.EmbeddedDatabase;
import creditledger.embedded.EmbeddedDatabaseException;
import creditledger.server.demo.Customer.Company;
import creditledger.server.sandbox.SimulatedClock;
import creditledger.server.settings.Settings;
import creditledger.server.startup.MainCommand;
import creditledger.server.startup.Startup;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.jdbc.core.JdbcTemplate;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Unmatched;

/** Serves a ledger of its own, which it first fills with the activity of some invented companies. */
@Command(
        name = "demo",
        mixinStandardHelpOptions = true,
        description =
                "Serves a separate ledger with a month of invented activity, kept in the data folder's demo folder.")
public final class Demo implements Callable<Integer> {
    /** The clock's schema is there until a fill has ended, so an interrupted one starts again. */
    private static final String UNFILLED =
            "select to_regnamespace('ledger') is null or to_regnamespace('simulated_clock') is not null";

    @ParentCommand
    private @Nullable MainCommand ledger;

    @Unmatched
    private final List<String> options = new ArrayList<>();

    @Override
    public Integer call() {
        // Until Spring sets logging up, every library would print all that it does.
        LoggingSystem.get(getClass().getClassLoader()).beforeInitialize();
        Settings settings = Settings.withoutServer(requireNonNull(ledger).settingsWith(options));
        Path folder = settings.dataDir().resolve("demo");
        try (EmbeddedDatabase database = EmbeddedDatabase.start(folder)) {
            JdbcTemplate sql = new JdbcTemplate(database.dataSource());
            if (Boolean.TRUE.equals(sql.queryForObject(UNFILLED, Boolean.class))) {
                sql.execute("drop schema if exists ledger, simulated_clock cascade; create schema simulated_clock");
                fill(database, folder);
            }
        } catch (EmbeddedDatabaseException e) {
            System.err.println("The demo cannot start. " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
        System.out.println("The demo is kept in " + folder + ". Delete that folder for a new month.");
        return ledger.serve(
                ledger.isolated(folder, settings.only("server.port", "server.address")), new Startup.Welcome());
    }

    private void fill(EmbeddedDatabase database, Path folder) {
        System.out.println("Filling the demo with a month of activity...");
        Map<String, String> writer = Map.of(
                "server.port",
                "0",
                "ledger.roles",
                "command",
                "spring.datasource.url",
                database.jdbcUrl(),
                "spring.datasource.username",
                database.username(),
                "spring.datasource.password",
                database.password());
        try (var node = requireNonNull(ledger).isolated(folder, writer).run()) {
            Instant now = Instant.now();
            var clock =
                    new SimulatedClock(node.getBean(DataSource.class), node.getBean(WakeUpPoller.class), Instant.EPOCH);
            Timeline timeline = new Timeline(node.getBean(Commands.class), clock::moveTo);
            Company.ALL.forEach(company -> new Customer(company, timeline).plan(now));
            timeline.playUntil(now);
            clock.remove();
        }
    }
}
