package creditledger.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/**
 * Calls a node over HTTP. Immutable and safe for threads. A body is a string or bytes, sent as they are, or anything
 * else, sent as JSON. A failed connection throws {@link UncheckedIOException}.
 */
public final class Client {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final String url;
    private final Map<String, String> headers;

    private Client(String url, Map<String, String> headers) {
        this.url = url;
        this.headers = headers;
    }

    public static Client of(String url) {
        return new Client(url, Map.of("Content-Type", "application/json"));
    }

    public Client as(String credential) {
        return with("Authorization", "Bearer " + credential);
    }

    public Client anonymous() {
        return of(url);
    }

    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(url, more);
    }

    public Account account(String id) {
        return new Account(this, id);
    }

    /** An account that nothing has used. */
    public Account newAccount() {
        return account("account-" + UUID.randomUUID());
    }

    public Answer get(String path) {
        return send("GET", path, HttpRequest.BodyPublishers.noBody());
    }

    public Answer delete(String path) {
        return send("DELETE", path, HttpRequest.BodyPublishers.noBody());
    }

    public Answer post(String path, Object body) {
        return send("POST", path, body);
    }

    /** Sends items made by {@link Account#item}. */
    public Answer batch(List<? extends JsonNode> commands) {
        return post("/v1/batch", Json.object("commands", commands));
    }

    public Answer atomicBatch(JsonNode... commands) {
        return post("/v1/batch", Json.object("atomic", true, "commands", commands));
    }

    /** The body may also be a {@link HttpRequest.BodyPublisher}. */
    public Answer send(String method, String path, Object body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path))
                .timeout(PATIENCE)
                .method(
                        method,
                        body instanceof HttpRequest.BodyPublisher given
                                ? given
                                : HttpRequest.BodyPublishers.ofByteArray(Json.bytes(body)));
        headers.forEach(request::header);
        HttpResponse<String> response =
                Unchecked.get(() -> HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()));
        return new Answer(method + " " + path, response.statusCode(), response.headers(), response.body());
    }

    /** A GET that is repeated while the answer is 503, as a busy machine can make it, and must then be 200. */
    public Answer read(String path) {
        Instant limit = Instant.now().plus(PATIENCE);
        Answer answer = get(path);
        while (answer.status() == 503 && Instant.now().isBefore(limit)) {
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            answer = get(path);
        }
        return answer.expect(200);
    }

    /** Every item of a list, page after page. */
    public List<JsonNode> walk(String path) {
        Answer page = read(path);
        List<JsonNode> items = new ArrayList<>(page.list("data"));
        while (!page.at("next_cursor").isNull() && !page.at("data").isEmpty()) {
            page = read(path + (path.contains("?") ? "&" : "?") + "cursor=" + escape(page.text("next_cursor")));
            items.addAll(page.list("data"));
        }
        return items;
    }

    /** The value of a series, named with its labels as a scrape shows them. */
    public double metric(String series) {
        return read("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .findFirst()
                .orElseThrow();
    }

    public static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
