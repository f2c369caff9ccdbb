package creditledger.notifications.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.store.DatabaseClock;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Posts signed messages to one endpoint, on connections of its own. */
final class Sender implements AutoCloseable {
    static final int CONNECTIONS = 16;

    private static final int PATIENCE_SECONDS = 10;
    private static final int ERROR_CHARACTERS = 200;
    private static final ContentType JSON = ContentType.create(MediaType.APPLICATION_JSON_VALUE);

    private final CloseableHttpClient http;
    private final DatabaseClock clock;
    private final ScheduledThreadPoolExecutor deadlines =
            new ScheduledThreadPoolExecutor(1, new CustomizableThreadFactory("webhook-deadlines-"));

    /** Receivers refuse a message whose timestamp is minutes off, so it does not come from this node's own clock. */
    Sender(AddressGuard guard, DatabaseClock clock) {
        this.clock = clock;
        deadlines.setRemoveOnCancelPolicy(true);
        var boundedHeaders = Http1Config.custom()
                .setMaxLineLength(16_384)
                .setMaxHeaderCount(200)
                .build();
        http = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(guard)
                        .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                                .http1Config(boundedHeaders)
                                .build())
                        .setMaxConnPerRoute(CONNECTIONS)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                                .setSocketTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                                .setValidateAfterInactivity(TimeValue.ofSeconds(1))
                                .build())
                        .build())
                // A proxy would be the address that is checked, and would itself connect to any.
                .setRoutePlanner(new DefaultRoutePlanner(null))
                .setUserAgent("credit-ledger")
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableAuthCaching()
                .disableContentCompression()
                .build();
    }

    /** Returns why the endpoint did not accept the message, or null if it did. */
    @Nullable
    String send(Endpoint endpoint, Message message) {
        try {
            int status = post(signed(endpoint, message));
            return status / 100 == 2 ? null : "HTTP " + status;
        } catch (IOException | RuntimeException e) {
            String error = (e.getClass().getSimpleName() + ": " + e.getMessage()).replaceAll("[^ -~]", "?");
            return error.substring(0, Math.min(error.length(), ERROR_CHARACTERS));
        }
    }

    /** The deadline is for the whole exchange, because an answer that trickles in passes every timeout on a read. */
    private int post(HttpPost request) throws IOException {
        Future<?> deadline = deadlines.schedule(request::cancel, PATIENCE_SECONDS, TimeUnit.SECONDS);
        try {
            return http.execute(request, HttpResponse::getCode);
        } catch (IOException e) {
            throw request.isCancelled() ? new IOException("No answer within " + PATIENCE_SECONDS + " seconds", e) : e;
        } finally {
            deadline.cancel(false);
        }
    }

    private HttpPost signed(Endpoint endpoint, Message message) {
        String id = message.id();
        String body = message.body();
        long now = clock.instant().getEpochSecond();
        HttpPost request = new HttpPost(endpoint.url());
        request.setHeader("webhook-id", id);
        request.setHeader("webhook-timestamp", now);
        request.setHeader("webhook-signature", endpoint.sign(id, now, body));
        request.setEntity(new ByteArrayEntity(body.getBytes(UTF_8), JSON));
        return request;
    }

    @Override
    public void close() {
        http.close(CloseMode.IMMEDIATE);
        deadlines.shutdownNow();
    }
}
