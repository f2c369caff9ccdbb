package creditledger.server.access;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.value.Ids;
import creditledger.server.settings.Settings;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.server.resource.authentication.JwtGrantedAuthoritiesConverter;

/** Which claims of a JWT give its name, its scopes and its account. */
record JwtClaims(String nameClaim, JwtGrantedAuthoritiesConverter scopeClaim, String scopePrefix, String accountClaim) {
    static final String SETTINGS = "spring.security.oauth2.resourceserver.jwt.";
    static final String NAME_PREFIX = "oidc:";
    private static final Pattern NAME = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,255}");

    /** The value of the account claim that means every account. */
    private static final String ALL_ACCOUNTS = "*";

    static JwtClaims of(Settings settings) {
        var scopes = new JwtGrantedAuthoritiesConverter();
        scopes.setAuthorityPrefix("");
        settings.text(SETTINGS + "authorities-claim-name").ifPresent(scopes::setAuthoritiesClaimName);
        settings.text(SETTINGS + "authorities-claim-delimiter").ifPresent(scopes::setAuthoritiesClaimDelimiter);
        return new JwtClaims(
                settings.text(SETTINGS + "principal-claim-name").orElse("sub"),
                scopes,
                settings.text("ledger.jwt.scope-prefix").orElse(""),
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
        List<String> given = scopeClaim.convert(jwt).stream()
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
        if ((account instanceof String || account instanceof Long) && Ids.isValid(account.toString())) {
            return account.toString();
        }
        throw Credential.refused("The JWT's claim " + accountClaim + " must be an account's id, or * for all accounts");
    }
}
