package creditledger.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A webhook endpoint on loopback, which answers each delivery with the status that a function gives it. */
public final class Receiver implements AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private volatile @Nullable String retryAfter;

    public record Delivery(Map<String, List<String>> headers, String body) {
        public String id() {
            return requireNonNull(headers.get("webhook-id")).get(0);
        }

        public JsonNode json() {
            return Json.parse(body);
        }
    }

    public Receiver(ToIntFunction<Delivery> status) {
        server = Unchecked.get(
                () -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1_024));
        server.setExecutor(threads);
        server.createContext("/", exchange -> answer(exchange, status));
        server.start();
    }

    /** Every later answer has this {@code Retry-After}. */
    public void retryAfter(String value) {
        retryAfter = value;
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hook";
    }

    private void answer(HttpExchange exchange, ToIntFunction<Delivery> status) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            int answer = status.applyAsInt(new Delivery(exchange.getRequestHeaders(), body));
            if (answer / 100 == 3) {
                exchange.getResponseHeaders().set("Location", url() + "/moved");
            }
            if (retryAfter != null) {
                exchange.getResponseHeaders().set("Retry-After", retryAfter);
            }
            exchange.sendResponseHeaders(answer, -1);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
