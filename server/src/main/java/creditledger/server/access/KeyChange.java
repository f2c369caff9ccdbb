package creditledger.server.access;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.value.Coded;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The making or the deleting of an API key.
 *
 * @param actor who made the change
 */
record KeyChange(
        long sequence,
        Action action,
        String keyId,
        String name,
        List<Scope> scopes,
        @Nullable String account,
        String actor,
        Instant recordedAt) {
    enum Action implements Coded {
        CREATED,
        DELETED
    }

    Credential credential() {
        return new Credential(
                new Caller(name, Set.copyOf(scopes), account, false), Credential.Kind.API_KEY, keyId, null);
    }
}
