package creditledger.server.demo;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Commands;
import creditledger.embedded.EmbeddedDatabase;
import creditledger.embedded.EmbeddedDatabaseException;
import creditledger.server.demo.Customer.Company;
import creditledger.server.settings.Settings;
import creditledger.server.startup.MainCommand;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.core.env.AbstractEnvironment;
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
    @ParentCommand
    private @Nullable MainCommand ledger;

    @Unmatched
    private final List<String> options = new ArrayList<>();

    @Override
    public Integer call() throws SQLException {
        // Until Spring sets logging up, every library would print all that it does.
        LoggingSystem.get(getClass().getClassLoader()).beforeInitialize();
        Settings settings = Settings.withoutServer(requireNonNull(ledger).settingsWith(options));
        Path folder = settings.dataDir().resolve("demo");
        try (EmbeddedDatabase database = EmbeddedDatabase.start(folder);
                Connection connection = database.dataSource().getConnection()) {
            DemoClock.startIfUnfilled(connection).ifPresent(clock -> fill(database, clock, folder));
        } catch (EmbeddedDatabaseException e) {
            System.err.println("The demo cannot start. " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
        System.out.println("The demo is kept in " + folder + ". Delete that folder for a new month.");
        Stream<String> address = Stream.of("server.port", "server.address")
                .flatMap(name -> settings.text(name).map(value -> "--" + name + "=" + value).stream());
        return ledger.serve(isolated(), optionsFor(folder, address));
    }

    private void fill(EmbeddedDatabase database, DemoClock clock, Path folder) {
        System.out.println("Filling the demo with a month of activity...");
        Stream<String> writer = Stream.of(
                "--server.port=0",
                "--ledger.roles=command",
                "--spring.datasource.url=" + database.jdbcUrl(),
                "--spring.datasource.username=" + database.username(),
                "--spring.datasource.password=" + database.password(),
                "--spring.datasource.hikari.connection-init-sql=" + DemoClock.USE);
        try (var node = isolated().run(optionsFor(folder, writer))) {
            Instant now = Instant.now();
            Timeline timeline = new Timeline(node.getBean(Commands.class), clock::set);
            Company.ALL.forEach(company -> new Customer(company, timeline).plan(now));
            timeline.playUntil(now);
        }
        clock.remove();
    }

    /** A node that sees no environment variable and no settings file, since any of those could name a real database or broker. */
    private SpringApplication isolated() {
        SpringApplication application = requireNonNull(ledger).application();
        application.setEnvironment(new AbstractEnvironment() {});
        return application;
    }

    private static String[] optionsFor(Path folder, Stream<String> more) {
        return Stream.concat(
                        Stream.of("--spring.config.location=classpath:/application.yml", "--ledger.data-dir=" + folder),
                        more)
                .toArray(String[]::new);
    }
}
