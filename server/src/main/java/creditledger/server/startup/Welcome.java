package creditledger.server.startup;

import creditledger.server.access.AdminKey;
import creditledger.server.settings.Role;
import creditledger.server.settings.Settings;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.core.env.Environment;

/** Says where the ledger listens and how to make a first call. It names where the key is, and never the key. */
public final class Welcome implements ApplicationListener<ApplicationReadyEvent> {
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

    private static String urlOf(Environment environment) {
        String address = environment.getRequiredProperty("server.address");
        String scheme = environment.containsProperty("server.ssl.certificate") ? "https" : "http";
        String host = Set.of("0.0.0.0", "::").contains(address) ? "localhost" : address;
        return "%s://%s:%s"
                .formatted(
                        scheme,
                        host.contains(":") ? "[" + host + "]" : host,
                        environment.getRequiredProperty("local.server.port"));
    }
}
