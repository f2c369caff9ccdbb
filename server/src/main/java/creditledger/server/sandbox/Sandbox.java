package creditledger.server.sandbox;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.embedded.EmbeddedDatabase;
import creditledger.embedded.EmbeddedDatabaseException;
import creditledger.embedded.ThrowawayFolder;
import creditledger.server.access.AdminKey;
import creditledger.server.settings.Settings;
import creditledger.server.startup.MainCommand;
import creditledger.server.startup.Startup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.context.ApplicationListener;
import org.springframework.context.support.GenericApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Unmatched;

/** Serves an ordinary node on a database of its own, with a clock that callers move. */
@Command(
        name = "sandbox",
        mixinStandardHelpOptions = true,
        description = "Serves a throwaway ledger for your tests, with a clock that POST /v1/clock moves.")
public final class Sandbox implements Callable<Integer> {
    private static final String KEY = "ledger.admin-key";

    @ParentCommand
    private @Nullable MainCommand ledger;

    @Unmatched
    private final List<String> options = new ArrayList<>();

    @Override
    public Integer call() {
        // Until Spring sets logging up, every library would print all that it does.
        LoggingSystem.get(getClass().getClassLoader()).beforeInitialize();
        Settings settings = Settings.withoutFiles(requireNonNull(ledger).settingsWith(options));
        try {
            return serve(settings, new ThrowawayFolder("credit-ledger-sandbox-"));
        } catch (EmbeddedDatabaseException e) {
            System.err.println("The sandbox cannot start. " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
    }

    private int serve(Settings settings, ThrowawayFolder folder) {
        // Making the database takes seconds, which Spring spends on starting the rest.
        CompletableFuture<EmbeddedDatabase> database =
                CompletableFuture.supplyAsync(() -> folder.startDatabase().stopOnlyWhenClosed());
        SpringApplication.getShutdownHandlers().add(() -> {
            database.thenAccept(EmbeddedDatabase::close)
                    .exceptionally(alreadyReported -> null)
                    .join();
            folder.close();
        });

        Map<String, String> taken = settings.only("server.port", "server.address", "ledger.cors-origins", KEY);
        String newKey = taken.containsKey(KEY) ? null : taken.computeIfAbsent(KEY, none -> AdminKey.generate());
        taken.put("server.tomcat.basedir", folder.path().resolve("tomcat").toString());

        SpringApplication application = requireNonNull(ledger).isolated(folder.path(), taken);
        application.addPrimarySources(List.of(SandboxConfiguration.class));
        application.addInitializers(
                (GenericApplicationContext context) -> context.registerBean(EmbeddedDatabase.class, database::join));
        return ledger.serve(application, new Welcome(newKey, folder.path()));
    }

    /** A key that was given is not shown, because it may be a real ledger's too. */
    private record Welcome(@Nullable String newKey, Path folder) implements ApplicationListener<ApplicationReadyEvent> {
        @Override
        public void onApplicationEvent(ApplicationReadyEvent ready) {
            String url = Startup.urlOf(ready.getApplicationContext().getEnvironment());
            System.out.println("""
        The sandbox is ready at %s with the key %s
        Its clock stands still until POST /v1/clock moves it. The console is at %s/console.
        Its data is in %s, and is deleted when it stops.
        """.formatted(url, requireNonNullElse(newKey, "in LEDGER_ADMIN_KEY"), url, folder));
        }
    }
}
