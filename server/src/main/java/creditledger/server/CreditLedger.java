package creditledger.server;

import static java.util.Objects.requireNonNull;

import creditledger.server.demo.Demo;
import creditledger.server.sandbox.Sandbox;
import creditledger.server.settings.Release;
import creditledger.server.startup.MainCommand;
import creditledger.server.startup.Startup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;
import picocli.CommandLine.UnmatchedArgumentException;

/** The executable. With no subcommand it serves the ledger. */
@Command(
        name = "credit-ledger",
        mixinStandardHelpOptions = true,
        subcommands = {Demo.class, Sandbox.class, Verify.class},
        versionProvider = CreditLedger.Version.class,
        description = "Serves a ledger of prepaid credits over HTTP.",
        footerHeading = "%nSettings are environment variables, or options such as --server.port=9000:%n",
        footer = {
            "  SERVER_PORT, SERVER_ADDRESS  Where it listens (8080, 127.0.0.1)",
            "  SPRING_DATASOURCE_URL        PostgreSQL 15+ (an embedded one), with",
            "                               SPRING_DATASOURCE_USERNAME and _PASSWORD",
            "  LEDGER_DATA_DIR              The embedded database and admin.key (./data)",
            "  LEDGER_ADMIN_KEY             The key with every scope (generated)",
            "  LEDGER_ROLES                 The sides that it runs (command,query)",
            "  LEDGER_CORS_ORIGINS          Browser origins that may call (none)",
            "All of them are in docs/settings.md."
        })
public final class CreditLedger implements Callable<Integer>, MainCommand {
    private static final Pattern SETTING = Pattern.compile("--[a-z]+\\.[^=]+=.*");

    @Spec
    private @Nullable CommandSpec spec;

    @Unmatched
    private final List<String> settings = new ArrayList<>();

    private boolean serving;

    public static void main(String[] args) {
        CreditLedger ledger = new CreditLedger();
        int status = new CommandLine(ledger).execute(args);
        if (!ledger.serving) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() {
        return serve(application(), new Startup.Welcome(), settingsWith(List.of()));
    }

    @Override
    public SpringApplication isolated(Path dataDir, Map<String, String> settings) {
        Map<String, Object> all = new HashMap<>(settings);
        all.put("spring.config.location", "classpath:/application.yml");
        all.put("ledger.data-dir", dataDir.toString());
        ConfigurableEnvironment environment = new AbstractEnvironment() {};
        environment.getPropertySources().addFirst(new MapPropertySource("isolated", all));
        SpringApplication application = application();
        application.setEnvironment(environment);
        return application;
    }

    private static SpringApplication application() {
        SpringApplication application = new SpringApplication(ServerConfiguration.class);
        application.addInitializers(new Startup.Preflight());
        return application;
    }

    @Override
    public int serve(
            SpringApplication application, ApplicationListener<ApplicationReadyEvent> welcome, String... options) {
        application.addListeners(welcome);
        try {
            application.run(options);
            serving = true;
            return ExitCode.OK;
        } catch (RuntimeException alreadyReported) {
            return ExitCode.SOFTWARE;
        }
    }

    @Override
    public String[] settingsWith(List<String> more) {
        List<String> all = Stream.concat(settings.stream(), more.stream()).toList();
        List<String> unknown =
                all.stream().filter(SETTING.asMatchPredicate().negate()).toList();
        if (!unknown.isEmpty()) {
            throw new UnmatchedArgumentException(requireNonNull(spec).commandLine(), unknown);
        }
        return all.toArray(String[]::new);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"credit-ledger " + Release.VERSION};
        }
    }
}
