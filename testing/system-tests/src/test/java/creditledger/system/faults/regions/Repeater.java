package creditledger.system.faults.regions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Unchecked;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands before a cell on loopback. When told to, it sends each request twice, and then an older one again. */
final class Repeater implements AutoCloseable {
    private final List<Runnable> past = new CopyOnWriteArrayList<>();
    private final Random random = new Random(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final Client target;
    private final AtomicInteger repeats = new AtomicInteger();
    private volatile boolean repeating;

    Repeater(int targetPort) {
        target = Client.of("http://127.0.0.1:" + targetPort);
        server = Unchecked.get(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
        server.createContext("/", this::relay);
        server.setExecutor(threads);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    void repeat(boolean on) {
        repeating = on;
    }

    int repeats() {
        return repeats.get();
    }

    private void relay(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            String path = exchange.getRequestURI().getPath();
            Client sender =
                    target.with("Authorization", exchange.getRequestHeaders().getFirst("Authorization"));
            past.add(() -> sender.post(path, body));
            Answer answer = sender.post(path, body);
            if (repeating) {
                sender.post(path, body);
                past.get(random.nextInt(past.size())).run();
                repeats.incrementAndGet();
            }
            byte[] bytes = answer.body().getBytes(UTF_8);
            exchange.sendResponseHeaders(answer.status(), bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
