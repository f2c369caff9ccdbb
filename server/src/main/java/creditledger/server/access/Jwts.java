package creditledger.server.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Ids;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtDecoderInitializationException;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.server.resource.authentication.JwtGrantedAuthoritiesConverter;

/** Checks JWTs from the team's own issuer, if one is set. */
final class Jwts {
    static final String NAME_PREFIX = "oidc:";

    private static final String SETTINGS = "spring.security.oauth2.resourceserver.jwt.";
    private static final Logger LOG = LoggerFactory.getLogger(Jwts.class);
    private static final Pattern FORM = Pattern.compile("[\\w-]+\\.[\\w-]+\\.[\\w-]+");

    private final @Nullable JwtDecoder decoder;
    private final ClaimNames claims;

    /** Checking a signature costs more than the rest of a request. Holding a result briefly adds little to the minute of clock skew. */
    private final Cache<String, Credential> checked = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(Duration.ofSeconds(5))
            .build();

    Jwts(Optional<JwtDecoder> decoder, Settings settings) {
        this.decoder = decoder.orElse(null);
        this.claims = ClaimNames.of(settings);
        if (decoder.isPresent()
                && settings.list(SETTINGS + "audiences").orElse(List.of()).isEmpty()) {
            throw new StartupException(Settings.variable(SETTINGS + "audiences")
                    + " must be set, or a JWT meant for any other service would be accepted");
        }
    }

    Optional<Credential> find(String token) {
        if (decoder == null || !FORM.matcher(token).matches()) {
            return Optional.empty();
        }
        String hash = Secrets.hash(token);
        Credential credential = checked.getIfPresent(hash);
        if (credential == null) {
            credential = claims.credentialOf(decode(decoder, token));
            checked.put(hash, credential);
        }
        return Optional.of(credential);
    }

    private static Jwt decode(JwtDecoder decoder, String token) {
        try {
            return decoder.decode(token);
        } catch (BadJwtException e) {
            throw Credential.refused("The JWT was refused: " + e.getMessage());
        } catch (JwtException | JwtDecoderInitializationException e) {
            LOG.warn(
                    "The issuer's keys could not be read: {}",
                    NestedExceptionUtils.getMostSpecificCause(e).toString());
            throw new RefusedException(Refusal.UNAVAILABLE, "The JWT's issuer did not answer. Retry the same request");
        }
    }

    /** Which claims of a JWT give its name, its scopes and its account. */
    private record ClaimNames(
            String nameClaim, JwtGrantedAuthoritiesConverter scopeReader, String scopePrefix, String accountClaim) {
        private static final Pattern NAME = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,255}");

        /** The value of the account claim that means every account. */
        private static final String ALL_ACCOUNTS = "*";

        static ClaimNames of(Settings settings) {
            var scopes = new JwtGrantedAuthoritiesConverter();
            scopes.setAuthorityPrefix("");
            settings.text(SETTINGS + "authorities-claim-name").ifPresent(scopes::setAuthoritiesClaimName);
            settings.text(SETTINGS + "authorities-claim-delimiter").ifPresent(scopes::setAuthoritiesClaimDelimiter);
            return new ClaimNames(
                    settings.text(SETTINGS + "principal-claim-name").orElse("sub"),
                    scopes,
                    settings.text("ledger.jwt.scope-prefix").orElse("ledger:"),
                    settings.text("ledger.jwt.account-claim").orElse("account"));
        }

        Credential credentialOf(Jwt jwt) {
            if (jwt.getExpiresAt() == null) {
                throw Credential.refused("The JWT must have the claim exp");
            }
            if (!(jwt.getClaims().get(nameClaim) instanceof String name
                    && NAME.matcher(name).matches())) {
                throw Credential.refused("The JWT's claim " + nameClaim + " must be 1 to 255 printable characters");
            }
            Caller caller = new Caller(NAME_PREFIX + name, scopesOf(jwt), accountOf(jwt), false);
            return new Credential(caller, Credential.Kind.JWT, null, jwt.getExpiresAt());
        }

        private Set<Scope> scopesOf(Jwt jwt) {
            List<String> given = scopeReader.convert(jwt).stream()
                    .map(GrantedAuthority::getAuthority)
                    .toList();
            return Stream.of(Scope.values())
                    .filter(scope -> given.contains(scopePrefix + scope.code()))
                    .collect(Collectors.toUnmodifiableSet());
        }

        /** A missing claim is refused: one user whom the issuer has no account for must not reach all of them. */
        private @Nullable String accountOf(Jwt jwt) {
            Object account = jwt.getClaims().get(accountClaim);
            if (ALL_ACCOUNTS.equals(account)) {
                return null;
            }
            if ((account instanceof String || account instanceof Long) && Ids.isAccount(account.toString())) {
                return account.toString();
            }
            throw Credential.refused(
                    "The JWT's claim " + accountClaim + " must be an account's id, or * for all accounts");
        }
    }
}
