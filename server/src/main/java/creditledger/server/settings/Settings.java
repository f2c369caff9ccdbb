package creditledger.server.settings;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.Environment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.util.StringUtils;

/** Reads settings as text, from variables, options or files alike. */
public record Settings(Environment environment) {
    /** Every setting that starts with {@code LEDGER_}, but for the pool's. The page of settings lists the same. */
    public static final List<String> KNOWN =
            Stream.of("""
            ADMIN_KEY CACHE_SIZE CELL CELLS CORS_ORIGINS DATA_DIR DISCARD_SECRETS DRAIN_DELAY FORMAT_LEVEL HOMES
            HOME_EXCEPTIONS JWT_ACCOUNT_CLAIM JWT_SCOPE_PREFIX KAFKA_DEAD_LETTER_TOPIC KAFKA_ENTRIES_TOPIC
            KAFKA_USAGE_TOPIC LANES LINK_KEY_HASHES LINK_KEYS LINK_PLAINTEXT METRICS_EVERY QUERY_DATASOURCE_PASSWORD
            QUERY_DATASOURCE_URL QUERY_DATASOURCE_USERNAME QUERY_REPLICA_PASSWORD QUERY_REPLICA_URL
            QUERY_REPLICA_USERNAME RECONCILE_EVERY RECONCILE_HISTORY_EVERY ROLES SECRET_KEYS WEBHOOKS_ALLOW_PRIVATE""".split("\\s+")).map(name -> "LEDGER_" + name).toList();

    /** For a subcommand, which needs them before any Spring application has read them. */
    public static Settings withoutServer(String[] options) {
        Settings settings = withoutFiles(options);
        ConfigDataEnvironmentPostProcessor.applyTo((ConfigurableEnvironment) settings.environment());
        return settings;
    }

    /** The variables and options alone. */
    public static Settings withoutFiles(String[] options) {
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new SimpleCommandLinePropertySource(options));

        return new Settings(environment);
    }

    /** Those of the named settings that have a value, in a map that the caller may add to. */
    public Map<String, String> only(String... names) {
        Map<String, String> values = new HashMap<>();
        Stream.of(names).forEach(name -> text(name).ifPresent(value -> values.put(name, value)));
        return values;
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(
                Binder.get(environment).bind(name, String.class).orElse(null));
    }

    /** Separated by commas, or a list in a file. */
    public Optional<List<String>> list(String name) {
        return Optional.ofNullable(
                        Binder.get(environment).bind(name, String[].class).orElse(null))
                .map(items -> Stream.of(items)
                        .map(String::strip)
                        .filter(StringUtils::hasText)
                        .toList());
    }

    /** Every setting that has a value in any source, named as a variable. A list's items count as the list. */
    public Stream<String> given() {
        return ((ConfigurableEnvironment) environment)
                .getPropertySources().stream()
                        .flatMap(source -> source instanceof EnumerablePropertySource<?> names
                                ? Stream.of(names.getPropertyNames())
                                : Stream.empty())
                        .map(name -> variable(name).replaceFirst("(\\[\\d+]|_\\d+_?)$", ""))
                        .distinct()
                        .sorted();
    }

    /** The given {@code LEDGER_} settings that nothing reads. Spring also takes a name without its inner underscores. */
    public List<String> unknown() {
        return given().filter(name -> name.startsWith("LEDGER_") && !name.startsWith("LEDGER_QUERY_DATASOURCE_HIKARI_"))
                .filter(name -> KNOWN.stream().noneMatch(known -> name.matches(known.replace("_", "_?"))))
                .toList();
    }

    public Path dataDir() {
        return Path.of(text("ledger.data-dir").filter(StringUtils::hasText).orElse("data"))
                .toAbsolutePath()
                .normalize();
    }

    /** The environment variable for a setting, as messages name it. */
    public static String variable(String name) {
        return name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
    }

    /** Checks a key that an operator chose. {@code source} is what the refusal calls it, since it never quotes a key. */
    public static String checkedKey(String key, String source) {
        if (!key.matches("[!-~]{24,}")) {
            throw new StartupException(source + " must be at least 24 printable ASCII characters, with no spaces");
        }
        return key;
    }
}
