package creditledger.server.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.entry.ApiJson;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Labels;
import creditledger.api.value.Times;
import creditledger.store.LedgerClock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Short-lived tokens for one account. Each carries its own signed claims, so none is stored. */
final class BrowserTokens {
    static final String PREFIX = "clt_";
    static final String NAME_PREFIX = "token:";
    static final int MAX_TTL_SECONDS = 86_400;

    /** A request's headers may take 8 KiB in all, and a browser needs some of that for its own. */
    private static final int MOST_CHARACTERS = 7_000;

    private static final Set<Scope> ALLOWED_SCOPES = Set.of(Scope.READ, Scope.AUTHORIZE);

    private final Signer signer;
    private final Keys keys;
    private final LedgerClock clock;

    BrowserTokens(Signer signer, Keys keys, LedgerClock clock) {
        this.signer = signer;
        this.clock = clock;
        this.keys = keys;
    }

    record BrowserToken(String token, Instant expiresAt) {
        @Override
        public String toString() {
            return "A token until " + expiresAt;
        }
    }

    private record Claims(
            String account,
            Set<Scope> scopes,
            long expiresAt,
            String maker,
            @Nullable String keyId,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            Map<String, String> labels) {}

    BrowserToken issue(
            Credential maker, String account, Set<Scope> scopes, Map<String, String> named, Duration lifetime) {
        if (!ALLOWED_SCOPES.containsAll(scopes)) {
            throw new RefusedException(Refusal.FORBIDDEN, "A browser token can hold only read and authorize");
        }
        scopes.forEach(scope -> maker.caller().require(scope, account));
        Map<String, String> labels = maker.caller().labelsWith(named, "labels");
        Instant expiresAt = clock.instant().plus(lifetime);
        Claims claims = new Claims(
                account, scopes, expiresAt.toEpochMilli(), maker.caller().name(), maker.keyId(), labels);
        String encoded =
                Base64.getUrlEncoder().withoutPadding().encodeToString(ApiJson.MAPPER.writeValueAsBytes(claims));
        if (encoded.length() > MOST_CHARACTERS) {
            throw RefusedException.invalid("labels", "must be shorter: the token would not fit in a request's headers");
        }
        return new BrowserToken(signer.sign(PREFIX + encoded), expiresAt);
    }

    Optional<Credential> find(String token) {
        return Optional.of(token)
                .filter(text -> text.startsWith(PREFIX))
                .flatMap(signer::verify)
                .map(text -> Base64.getUrlDecoder().decode(text.substring(PREFIX.length())))
                .map(json -> credentialOf(ApiJson.MAPPER.readValue(json, Claims.class)));
    }

    private Credential credentialOf(Claims claims) {
        Instant expiresAt = Instant.ofEpochMilli(claims.expiresAt());
        if (!clock.instant().isBefore(expiresAt)) {
            throw Credential.refused("The token expired at " + Times.format(expiresAt));
        }
        if (claims.keyId() != null && !keys.isLive(claims.keyId())) {
            throw Credential.refused("The key that made the token is no longer valid");
        }
        Caller caller = new Caller(
                NAME_PREFIX + claims.maker(), claims.scopes(), claims.account(), true, Labels.sorted(claims.labels()));
        return new Credential(caller, Credential.Kind.BROWSER_TOKEN, claims.keyId(), expiresAt);
    }
}
