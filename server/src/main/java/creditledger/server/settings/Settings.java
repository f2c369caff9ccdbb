package creditledger.server.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.util.StringUtils;

/** Reads settings as text, from variables, options or files alike. */
public record Settings(Environment environment) {
    /** For a subcommand, which needs them before any Spring application has read them. */
    public static Settings withoutServer(String[] options) {
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new SimpleCommandLinePropertySource(options));
        ConfigDataEnvironmentPostProcessor.applyTo(environment);
        return new Settings(environment);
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

    public Path dataDir() {
        return Path.of(text("ledger.data-dir").filter(StringUtils::hasText).orElse("data"))
                .toAbsolutePath()
                .normalize();
    }

    /** The environment variable for a setting, as messages name it. */
    public static String variable(String name) {
        return name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
    }
}
