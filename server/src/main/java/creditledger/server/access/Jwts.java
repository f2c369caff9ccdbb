package creditledger.server.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtDecoderInitializationException;
import org.springframework.security.oauth2.jwt.JwtException;

/** Checks JWTs from the team's own issuer, if one is set. */
final class Jwts {
    private static final Logger LOG = LoggerFactory.getLogger(Jwts.class);
    private static final Pattern FORM = Pattern.compile("[\\w-]+\\.[\\w-]+\\.[\\w-]+");

    private final @Nullable JwtDecoder decoder;
    private final JwtClaims claims;

    /** Checking a signature costs more than the rest of a request. Holding a result briefly adds little to the minute of clock skew. */
    private final Cache<String, Credential> checked = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(Duration.ofSeconds(5))
            .build();

    Jwts(Optional<JwtDecoder> decoder, Settings settings) {
        this.decoder = decoder.orElse(null);
        this.claims = JwtClaims.of(settings);
        if (decoder.isPresent()
                && settings.list(JwtClaims.SETTINGS + "audiences")
                        .orElse(List.of())
                        .isEmpty()) {
            throw new StartupException(Settings.variable(JwtClaims.SETTINGS + "audiences")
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
}
