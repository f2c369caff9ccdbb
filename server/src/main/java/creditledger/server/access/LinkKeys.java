package creditledger.server.access;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.server.region.CellSettings;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The keys that cells share, which open the link and nothing else. Only their hashes are kept here. */
final class LinkKeys {
    private static final Credential LINK =
            new Credential(new Caller("link", Set.of(Scope.LINK), null, false), Credential.Kind.LINK_KEY, null, null);

    private final Set<String> hashes;

    LinkKeys(Settings settings, AdminKey admin) {
        this.hashes =
                CellSettings.linkKeys(settings).stream().map(Secrets::hash).collect(Collectors.toSet());
        if (hashes.contains(admin.hash())) {
            throw new StartupException("LEDGER_LINK_KEYS must not hold the admin key");
        }
    }

    Optional<Credential> find(String secret) {
        return !hashes.isEmpty() && hashes.contains(Secrets.hash(secret)) ? Optional.of(LINK) : Optional.empty();
    }
}
