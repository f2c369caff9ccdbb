package creditledger.server.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.store.DatabaseClock;
import java.net.URI;
import java.time.Duration;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.security.oauth2.server.resource.autoconfigure.JwkSetUriJwtDecoderBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.JwtTypeValidator;
import org.springframework.web.client.RequestCallback;
import org.springframework.web.client.ResponseExtractor;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.RestTemplate;

/** Adjusts the JWT decoder that Spring Boot builds from the settings. */
@Configuration(proxyBeanMethods = false)
@SuppressWarnings("removal") // The decoder's builder takes no other HTTP client than a RestTemplate.
class JwtConfiguration {

    /** Spring's own validator goes by this node's clock. */
    @Bean
    JwtTimestampValidator jwtTimes(DatabaseClock clock) {
        JwtTimestampValidator times = new JwtTimestampValidator();
        times.setClock(clock.withZone(ZoneOffset.UTC));
        return times;
    }

    /** Spring's own validator refuses the types that RFC 9068 gives to access tokens. */
    @Bean
    JwtTypeValidator jwtTypes() {
        var types = new JwtTypeValidator("JWT", "application/jwt", "at+jwt", "application/at+jwt");
        types.setAllowEmpty(true);
        return types;
    }

    @Bean
    JwkSetUriJwtDecoderBuilderCustomizer issuerClient() {
        return decoder -> decoder.restOperations(new IssuerClient());
    }

    /**
     * Repeats the issuer's last answer or failure for a few seconds. The decoder asks for the issuer's keys whenever a
     * JWT names an unknown one, and anyone can send such a JWT.
     */
    private static final class IssuerClient extends RestTemplate {

        private record Outcome(
                @Nullable Object answer, @Nullable RestClientException failure) {}

        private final Cache<URI, Outcome> recent =
                Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(10)).build();

        IssuerClient() {
            var requests = new SimpleClientHttpRequestFactory();
            requests.setConnectTimeout(Duration.ofSeconds(2));
            requests.setReadTimeout(Duration.ofSeconds(5));
            setRequestFactory(requests);
        }

        @Override
        @SuppressWarnings("unchecked") // The decoder reads each URL as one type.
        protected <T> @Nullable T doExecute(
                URI url,
                @Nullable String template,
                @Nullable HttpMethod method,
                @Nullable RequestCallback request,
                @Nullable ResponseExtractor<T> reader) {
            Outcome outcome = recent.get(url, same -> {
                try {
                    return new Outcome(super.doExecute(url, template, method, request, reader), null);
                } catch (RestClientException e) {
                    return new Outcome(null, e);
                }
            });
            if (outcome.failure() != null) {
                throw outcome.failure();
            }
            return (T) outcome.answer();
        }
    }
}
