package creditledger.system.faults.regions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Unchecked;
import creditledger.system.faults.rig.Wait;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands before a cell on loopback. When told to, it sends each request twice, and then an older one again, or drops them all. */
final class Repeater implements AutoCloseable {
    private static final String GREETING = "Ledger-Link";

    private final List<Runnable> past = new CopyOnWriteArrayList<>();
    private final Random random = new Random(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final Client target;
    private final AtomicInteger repeats = new AtomicInteger();
    private final AtomicInteger inFlight = new AtomicInteger();
    private volatile boolean repeating;
    private volatile boolean dropping;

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

    /** Cuts the link in this direction alone, and waits for the requests that had passed. */
    void drop(boolean on) {
        dropping = on;
        Wait.until("the link is quiet", () -> !on || inFlight.get() == 0);
    }

    int repeats() {
        return repeats.get();
    }

    /** Sends the copies that passed last once more, as a network that had held them up would. */
    Runnable lastCopies() {
        return past.get(past.size() - 1);
    }

    private void relay(HttpExchange exchange) throws IOException {
        inFlight.incrementAndGet();
        try (exchange) {
            if (dropping) {
                return;
            }
            byte[] body = exchange.getRequestBody().readAllBytes();
            String path = exchange.getRequestURI().getPath();
            Client sender = target.with(
                            "Authorization", exchange.getRequestHeaders().getFirst("Authorization"))
                    .with(GREETING, exchange.getRequestHeaders().getFirst(GREETING));
            if (path.endsWith("budgets")) {
                past.add(() -> sender.post(path, body));
            }
            Answer answer = sender.post(path, body);
            if (repeating && !past.isEmpty()) {
                sender.post(path, body);
                past.get(random.nextInt(past.size())).run();
                repeats.incrementAndGet();
            }
            byte[] bytes = answer.body().getBytes(UTF_8);
            answer.header(GREETING)
                    .ifPresent(greeting -> exchange.getResponseHeaders().set(GREETING, greeting));
            exchange.sendResponseHeaders(answer.status(), bytes.length);
            exchange.getResponseBody().write(bytes);
        } finally {
            inFlight.decrementAndGet();
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
