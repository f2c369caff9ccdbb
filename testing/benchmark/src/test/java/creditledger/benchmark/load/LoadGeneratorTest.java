package creditledger.benchmark.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LoadGeneratorTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private final AtomicInteger requests = new AtomicInteger();
    private HttpServer server;

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void bodiesLargerThanTheSocketBuffersTravelWholeBothWays() throws IOException {
        serve(LoadGeneratorTest::echo);

        CallStats stats = run(
                LONG,
                LONG,
                Traffic.closedLoop(echoes("x".repeat(8_000_000)).limit(3).iterator(), 2));

        assertThat(stats.fault()).isEmpty();
        assertThat(stats.operations()).isEqualTo(3);
    }

    @Test
    void anOpenLoopSendsEveryCallThatFellDueDuringAStallAndCountsItsWait() throws IOException {
        serve(exchange -> {
            if (requests.get() == 1) {
                stall(Duration.ofMillis(600));
            }
            echo(exchange);
        });

        CallStats stats =
                run(Duration.ofMillis(200), LONG, Traffic.openLoop(echoes("x").iterator(), 1, 100));

        assertThat(stats.operations()).isEqualTo(20);
        // Even the last call fell due 400 ms before the stall ended. A slower machine only adds to that.
        assertThat(stats.millis(0)).isGreaterThan(400);
    }

    @Test
    void aServerMayCloseTheConnectionAfterAnAnswer() throws IOException {
        serve(exchange -> {
            exchange.getResponseHeaders().add("Connection", "close");
            echo(exchange);
        });

        CallStats stats =
                run(LONG, LONG, Traffic.closedLoop(echoes("x").limit(5).iterator(), 1));

        assertThat(stats.fault()).isEmpty();
        assertThat(stats.operations()).isEqualTo(5);
    }

    @Test
    void aWrongAnswerIsAFaultThatEndsTheRun() throws IOException {
        serve(exchange -> answer(exchange, 503, "busy".getBytes(UTF_8)));

        CallStats stats =
                run(LONG, LONG, Traffic.closedLoop(echoes("x").limit(2).iterator(), 1));

        assertThat(stats.fault()).contains("1 unexpected, the first: echo got 503 busy");
        assertThat(stats.operations()).isZero();
    }

    @Test
    void callsThatAreNeverAnsweredOrNeverSentAreFaults() throws IOException {
        serve(exchange -> {});

        CallStats stats = run(
                Duration.ofMillis(100),
                Duration.ZERO,
                Traffic.openLoop(echoes("x").iterator(), 2, 100));

        assertThat(stats.fault()).contains("10 unexpected, the first: no answer in time");
    }

    private CallStats run(Duration duration, Duration patience, Traffic traffic) {
        return new LoadGenerator(server.getAddress().getPort(), patience)
                .run(duration, List.of(traffic))
                .get(0);
    }

    private void serve(HttpHandler handler) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            handler.handle(exchange);
        });
        server.start();
    }

    private static Stream<Call> echoes(String body) {
        byte[] request = ("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(UTF_8);
        return Stream.generate(() -> new Call(
                "echo",
                request,
                1,
                answer -> assertThat(answer.expect(200).body()).isEqualTo(body)));
    }

    private static void echo(HttpExchange exchange) throws IOException {
        answer(exchange, 200, exchange.getRequestBody().readAllBytes());
    }

    private static void answer(HttpExchange exchange, int status, byte[] body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body);
        }
    }

    private static void stall(Duration time) throws IOException {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }
}
