package creditledger.server.access;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.security.web.authentication.AuthenticationConverter;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;

/** Finds out who a request's bearer credential belongs to.  */
final class Credentials implements AuthenticationConverter, AuthenticationManager {
    private static final String SCHEME = "Bearer ";

    private final Keys keys;
    private final BrowserTokens tokens;
    private final Jwts jwts;

    Credentials(Keys keys, BrowserTokens tokens, Jwts jwts) {
        this.keys = keys;
        this.tokens = tokens;
        this.jwts = jwts;
    }

    /** A credential is read from the header alone, because URLs end up in logs. */
    @Override
    public Authentication convert(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null
                || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                || header.substring(SCHEME.length()).isBlank()) {
            throw Credential.refused("Send Authorization: Bearer <key>");
        }
        return new BearerTokenAuthenticationToken(
                header.substring(SCHEME.length()).strip());
    }

    @Override
    public Authentication authenticate(Authentication request) {
        String secret = ((BearerTokenAuthenticationToken) request).getToken();
        Credential credential = keys.find(secret)
                .or(() -> tokens.find(secret))
                .or(() -> jwts.find(secret))
                .orElseThrow(() -> Credential.refused("The key or token is not valid"));
        return new PreAuthenticatedAuthenticationToken(credential, null, List.of());
    }
}
