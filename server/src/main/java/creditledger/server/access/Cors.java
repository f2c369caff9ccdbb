package creditledger.server.access;

import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.server.monitoring.RequestIds;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import creditledger.web.Responses;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.CorsFilter;

/** Lets pages from the listed origins call the ledger and read its headers. No cookie is ever involved. */
final class Cors {
    private static final Pattern ORIGIN = Pattern.compile("\\*|[a-zA-Z][\\w+.-]*://[^/*?#@\\s]+/?");
    private static final List<String> EXPOSED = List.of(
            "Idempotent-Replayed",
            "Ledger-Operation-Status",
            "Ledger-Lag-Ms",
            MeController.TIME_HEADER,
            "Retry-After",
            "Content-Disposition",
            RequestIds.HEADER,
            "Ledger-Through-Sequence",
            "Ledger-Complete");

    private Cors() {}

    static CorsFilter filter(Settings settings) {
        CorsConfiguration rules = new CorsConfiguration();
        rules.setAllowedOrigins(origins(settings));
        rules.setAllowedMethods(List.of("GET", "HEAD", "POST", "DELETE"));
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.setExposedHeaders(EXPOSED);
        rules.setMaxAge(Duration.ofHours(1));
        // Other origins get no CORS headers and no refusal: behind a proxy, the ledger's own pages look foreign too.
        CorsFilter filter = new CorsFilter(request -> CorsUtils.isPreFlightRequest(request)
                        || rules.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) != null
                ? rules
                : null);
        filter.setCorsProcessor(new DefaultCorsProcessor() {
            @Override
            protected void rejectRequest(ServerHttpResponse response) throws IOException {
                Responses.send(
                        ((ServletServerHttpResponse) response).getServletResponse(),
                        Problem.of(
                                Refusal.FORBIDDEN,
                                "The origin is not in LEDGER_CORS_ORIGINS, or the method is not one of the API's"));
            }
        });
        return filter;
    }

    private static List<String> origins(Settings settings) {
        List<String> origins = settings.list("ledger.cors-origins").orElse(List.of());
        for (String origin : origins) {
            if (!ORIGIN.matcher(origin).matches()) {
                throw new StartupException(
                        "LEDGER_CORS_ORIGINS must list origins such as https://app.example.com, not '" + origin + "'");
            }
        }
        return origins;
    }
}
