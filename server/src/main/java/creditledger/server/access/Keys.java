package creditledger.server.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.server.access.KeyLog.KeyChange;
import creditledger.server.region.CellSettings;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes, checks and deletes keys. They are signed, so a new one works on every node at once and a wrong one costs nothing. */
final class Keys {
    private static final String PREFIX = "clk_";
    private static final String ADMIN_ID = "admin_";

    /** What the keys that cells share stand for. They open the link and nothing else. */
    private static final Credential LINK =
            new Credential(new Caller("link", Set.of(Scope.LINK), null, false), Credential.Kind.LINK_KEY, null, null);

    private final Set<String> linkHashes;
    private final String adminHash;
    private final List<String> adminIds;
    private final Credential admin;
    private final Signer signer;
    private final KeyLog log;
    private final KeyCache cache;

    Keys(Settings settings, AdminKey adminKey, Signer signer, KeyLog log, KeyCache cache) {
        this.adminHash = Secrets.hash(adminKey.key());
        this.linkHashes = Stream.concat(
                        CellSettings.linkKeys(settings).stream().map(Secrets::hash),
                        CellSettings.cellKeys(settings).cellByHash().keySet().stream())
                .collect(Collectors.toSet());
        if (linkHashes.contains(adminHash)) {
            throw new StartupException("LEDGER_LINK_KEYS must not hold the admin key");
        }
        // The id changes with the key, which ends its tokens. Being signed, it gives no way to test guesses at the key.
        this.adminIds = signer.signWithEach(adminHash)
                .map(signed -> ADMIN_ID + Secrets.hash(signed).substring(0, 24))
                .toList();
        this.admin = new Credential(
                new Caller(AdminKey.NAME, Set.of(Scope.ADMIN), null, false),
                Credential.Kind.ADMIN_KEY,
                adminIds.get(0),
                null);
        this.signer = signer;
        this.log = log;
        this.cache = cache;
    }

    /** The only reply that shows a key. */
    record NewKey(
            String id,
            String key,
            String name,
            List<Scope> scopes,
            @Nullable String account,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            Map<String, String> labels,

            Instant createdAt) {
        @Override
        public String toString() {
            return id;
        }
    }

    NewKey create(Caller holder, Caller maker) {
        String key = signer.sign(PREFIX + Secrets.random(20));
        KeyChange made = log.create(holder, Secrets.hash(key), maker.name());
        return new NewKey(
                made.keyId(), key, made.name(), made.scopes(), made.account(), made.labels(), made.recordedAt());
    }

    void delete(String keyId, Caller deleter) {
        if (!log.delete(keyId, deleter.name())) {
            throw new RefusedException(Refusal.NOT_FOUND, "There is no such key");
        }
        cache.catchUp();
    }

    /** Hashes are compared, not keys, so the time taken tells nothing about a key. */
    Optional<Credential> find(String key) {
        String hash = Secrets.hash(key);
        if (hash.equals(adminHash)) {
            return Optional.of(admin);
        }
        if (linkHashes.contains(hash)) {
            return Optional.of(LINK);
        }
        boolean genuine = key.startsWith(PREFIX)
                && (cache.hasSeen(hash) || signer.verify(key).isPresent());
        return genuine ? cache.withHash(hash) : Optional.empty();
    }

    boolean isLive(String keyId) {
        return keyId.startsWith(ADMIN_ID)
                ? adminIds.contains(keyId)
                : cache.withId(keyId).isPresent();
    }
}
