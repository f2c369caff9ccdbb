package creditledger.server.startup;

import creditledger.embedded.EmbeddedDatabaseException;
import creditledger.server.access.AdminKey;
import creditledger.server.region.CellSettings;
import creditledger.server.settings.Role;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringBootExceptionReporter;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;

/** What a node checks before it starts, and what it then tells the operator. */
public final class Startup {
    private Startup() {}

    /** Where a node that has started can be reached. */
    public static String urlOf(Environment environment) {
        String address = environment.getRequiredProperty("server.address");
        String scheme = environment.containsProperty("server.ssl.certificate") ? "https" : "http";
        String host = Set.of("0.0.0.0", "::").contains(address) ? "localhost" : address;
        return "%s://%s:%s"
                .formatted(
                        scheme,
                        host.contains(":") ? "[" + host + "]" : host,
                        environment.getRequiredProperty("local.server.port"));
    }

    /** Checks what can be checked at once, before seconds are spent on starting a database. */
    public static final class Preflight implements ApplicationContextInitializer<ConfigurableApplicationContext> {
        private static final Logger LOG = LoggerFactory.getLogger(Preflight.class);

        @Override
        public void initialize(ConfigurableApplicationContext context) {
            Settings settings = new Settings(context.getEnvironment());
            if (Role.of(settings).size() == 1
                    && settings.text("spring.datasource.url").isEmpty()) {
                throw new StartupException(
                        "Set SPRING_DATASOURCE_URL, or unset LEDGER_ROLES: a node with one role shares its database with other nodes");
            }
            settings.unknown()
                    .forEach(name -> LOG.warn("{} is not a setting, and is ignored. See docs/settings.md", name));
            requireFreePort(Binder.get(context.getEnvironment()));
            var beans = context.getBeanFactory();
            beans.registerSingleton("settings", settings);
            beans.registerSingleton("cells", CellSettings.cells(settings));
            beans.registerSingleton("adminKey", AdminKey.of(settings));
        }

        private static void requireFreePort(Binder settings) {
            int port = settings.bind("server.port", Integer.class).get();
            InetAddress address =
                    settings.bind("server.address", InetAddress.class).get();
            try {
                new ServerSocket(port, 1, address).close();
            } catch (IOException | IllegalArgumentException e) {
                throw new StartupException("It cannot listen on port " + port + " of " + address.getHostAddress() + " ("
                        + e.getMessage() + "). Set SERVER_PORT or SERVER_ADDRESS");
            }
        }
    }

    /** Says where the ledger listens and how to make a first call. It names where the key is, and never the key. */
    public static final class Welcome implements ApplicationListener<ApplicationReadyEvent> {
        @Override
        public void onApplicationEvent(ApplicationReadyEvent ready) {
            Settings settings = ready.getApplicationContext().getBean(Settings.class);
            Path keyFile = ready.getApplicationContext().getBean(AdminKey.class).file();
            Set<Role> roles = Role.of(settings);
            String url = urlOf(settings.environment());
            String key = keyFile == null
                    ? "$LEDGER_ADMIN_KEY"
                    : "$(cat '" + keyFile.toString().replace("'", "'\\''") + "')";
            System.out.println("""
                Credit Ledger is ready at %s (%s). Its API is described at %s/swagger-ui.html

                  curl -H "Authorization: Bearer %s" %s%s

                The console is at %s/console. Sign in with the key in %s
                """.formatted(
                            url,
                            roles.stream().map(Role::code).collect(Collectors.joining(", ")),
                            url,
                            key,
                            url,
                            roles.contains(Role.QUERY) ? "/v1/accounts/acme/balance" : "/v1/me",
                            url,
                            keyFile == null ? "LEDGER_ADMIN_KEY" : keyFile));
        }
    }

    /** Reports a failed start that the operator can mend in one line. Any other keeps its stack trace. */
    @Order(Ordered.HIGHEST_PRECEDENCE)
    static final class OneLineFailures implements SpringBootExceptionReporter {
        @Override
        public boolean reportException(Throwable failure) {
            Optional<String> reason = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                    .flatMap(cause -> reasonIn(cause).stream())
                    .findFirst();
            reason.ifPresent(text -> System.err.println("Credit Ledger cannot start. " + text.replaceAll("\\s+", " ")));
            return reason.isPresent();
        }

        private static Optional<String> reasonIn(Throwable cause) {
            if (cause instanceof BindException unreadable) {
                return Optional.of(
                        Settings.variable(unreadable.getName().toString()) + " has a value of the wrong kind");
            }
            boolean mendable = cause instanceof StartupException
                    || cause instanceof EmbeddedDatabaseException
                    || cause instanceof PortInUseException;
            return mendable ? Optional.ofNullable(cause.getMessage()) : Optional.empty();
        }
    }
}
