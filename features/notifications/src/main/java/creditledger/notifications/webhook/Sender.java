package creditledger.notifications.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import creditledger.store.Daemons;
import creditledger.store.DatabaseClock;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** Posts signed messages to one endpoint, on connections of its own. */
final class Sender implements AutoCloseable {
    static final int TIMEOUT_SECONDS = 15;

    private static final Duration LONGEST_BACKOFF = Duration.ofDays(1);

    /** The statuses by which Standard Webhooks has an endpoint slow its sender, and the wait if it names none. */
    private static final Map<Integer, Duration> DEFAULT_BACKOFFS = Map.of(
            HttpStatus.SC_TOO_MANY_REQUESTS, Duration.ofSeconds(5),
            HttpStatus.SC_BAD_GATEWAY, Duration.ofSeconds(1),
            HttpStatus.SC_GATEWAY_TIMEOUT, Duration.ofSeconds(1));

    private static final ContentType JSON = ContentType.create(MediaType.APPLICATION_JSON_VALUE);

    private final CloseableHttpClient http;
    private final DatabaseClock clock;
    private final ScheduledThreadPoolExecutor deadlines =
            new ScheduledThreadPoolExecutor(1, Daemons.named("webhook-deadlines"));
    private final AtomicReference<@Nullable Backoff> backoff = new AtomicReference<>();
    private final AtomicLong answers = new AtomicLong();

    /** An endpoint's wish to be sent nothing until a time or, if it is gone, until someone resumes it. */
    record Backoff(boolean gone, Instant until) {
        Backoff and(@Nullable Backoff other) {
            return other == null
                    ? this
                    : new Backoff(gone || other.gone, until.isAfter(other.until) ? until : other.until);
        }
    }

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
                        .setMaxConnPerRoute(WebhookWorker.MOST_REQUESTS)
                        .setMaxConnTotal(WebhookWorker.MOST_REQUESTS)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                                .setSocketTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                                .setValidateAfterInactivity(TimeValue.ofSeconds(1))
                                .build())
                        .build())
                // A proxy would be the address that is checked, and would itself connect to any.
                .setRoutePlanner(new DefaultRoutePlanner(null))
                .evictIdleConnections(TimeValue.ofSeconds(30))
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
        } catch (IOException e) {
            return DeliveryErrors.describe(e);
        }
    }

    /** The deadline is for the whole exchange, because an answer that trickles in passes every timeout on a read. */
    private int post(HttpPost request) throws IOException {
        Future<?> deadline = deadlines.schedule(request::cancel, TIMEOUT_SECONDS, TimeUnit.SECONDS);
        try {
            return http.execute(request, this::statusOf);
        } catch (IOException | RuntimeException e) {
            if (request.isCancelled()) {
                throw new InterruptedIOException("The deadline has passed");
            }
            throw e;
        } finally {
            deadline.cancel(false);
        }
    }

    private int statusOf(HttpResponse response) {
        answers.incrementAndGet();
        int status = response.getCode();
        if (status / 100 != 2) {
            Instant now = clock.instant();
            Duration wait = retryAfter(response.getFirstHeader(HttpHeaders.RETRY_AFTER), now)
                    .orElse(DEFAULT_BACKOFFS.getOrDefault(status, Duration.ZERO));
            if (status == HttpStatus.SC_GONE || wait.toMillis() > 0) {
                backoff.updateAndGet(new Backoff(status == HttpStatus.SC_GONE, now.plus(wait))::and);
            }
        }
        return status;
    }

    /** The header is a number of seconds or an HTTP date. Anything else counts as absent. */
    static Optional<Duration> retryAfter(@Nullable Header header, Instant now) {
        String value =
                header == null ? "" : requireNonNullElse(header.getValue(), "").strip();
        Optional<Duration> wait = value.matches("\\d{1,18}")
                ? Optional.of(Duration.ofSeconds(Long.parseLong(value)))
                : Optional.ofNullable(DateUtils.parseStandardDate(value)).map(date -> Duration.between(now, date));
        return wait.map(asked -> asked.compareTo(LONGEST_BACKOFF) > 0 ? LONGEST_BACKOFF : asked);
    }

    /** What the endpoint has asked for since that was last saved. */
    @Nullable
    Backoff backoff() {
        return backoff.get();
    }

    void clear(Backoff saved) {
        backoff.compareAndSet(saved, null);
    }

    /** How many requests the endpoint has answered. */
    long answers() {
        return answers.get();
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
