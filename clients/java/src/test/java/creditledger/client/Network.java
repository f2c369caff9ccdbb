package creditledger.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A proxy on loopback that stands between a client and the sandbox. */
final class Network implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    final AtomicInteger requests = new AtomicInteger();
    volatile Consumer<String> onRequest = path -> {};
    private final AtomicInteger count = new AtomicInteger();
    private final String target;
    private final HttpServer server;
    private volatile String mode = "up";

    Network(String target) throws IOException {
        this.target = target;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                relay(exchange);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    void set(String newMode, int times) {
        count.set(times);
        mode = newMode;
    }

    private void relay(HttpExchange exchange) throws IOException {
        requests.incrementAndGet();
        onRequest.accept(exchange.getRequestURI().getPath());
        if (mode.equals("down") || (mode.equals("failing") && count.getAndDecrement() > 0)) {
            return;
        }
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(target + exchange.getRequestURI()))
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        for (String name : List.of("Authorization", "Idempotency-Key", "Content-Type")) {
            Stream.ofNullable(exchange.getRequestHeaders().getFirst(name))
                    .forEach(value -> request.header(name, value));
        }
        HttpResponse<String> answer = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (mode.equals("losing") && count.getAndDecrement() > 0) {
            return;
        }
        String newer =
                answer.body().replaceAll(":\"(granted|insufficient_credits)\"", ":\"$1_later\",\"later\":{\"a\":1}");
        byte[] body = (mode.equals("newer") ? newer : answer.body()).getBytes(UTF_8);
        for (String name : List.of("Content-Type", "Idempotent-Replayed", "Ledger-Operation-Status")) {
            answer.headers()
                    .firstValue(name)
                    .ifPresent(value -> exchange.getResponseHeaders().add(name, value));
        }
        exchange.sendResponseHeaders(answer.statusCode(), body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
