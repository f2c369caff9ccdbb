package creditledger.server.access;

import creditledger.api.access.Caller;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * A credential that has been checked and is valid.
 *
 * @param keyId the id of this key, or of the key that made this token, whose deletion ends it; null for a JWT
 */
record Credential(
        Caller caller,
        Kind kind,
        @Nullable String keyId,
        @Nullable Instant expiresAt) {
    enum Kind implements Coded {
        ADMIN_KEY,
        API_KEY,
        LINK_KEY,
        BROWSER_TOKEN,
        JWT
    }

    /** The credential of the request that this thread is handling. */
    static Optional<Credential> current() {
        Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
        return authentication != null && authentication.getPrincipal() instanceof Credential credential
                ? Optional.of(credential)
                : Optional.empty();
    }

    static RefusedException refused(String detail) {
        return new RefusedException(Refusal.UNAUTHENTICATED, detail);
    }
}
