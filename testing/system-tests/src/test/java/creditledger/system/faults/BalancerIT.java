package creditledger.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import creditledger.harness.Answer;
import creditledger.harness.Cleanup;
import creditledger.harness.Client;
import creditledger.harness.Ports;
import creditledger.harness.Project;
import creditledger.system.faults.rig.Programs;
import creditledger.system.faults.rig.Wait;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped HAProxy files in front of servers that answer as slowly, and are as healthy, as the test says. */
class BalancerIT {
    private final Map<String, String> addresses = new HashMap<>();
    private final Set<String> withoutDatabase = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private final List<AutoCloseable> running = new ArrayList<>();

    @AfterEach
    void stop() throws Exception {
        finished.complete(true);
        for (AutoCloseable each : running) {
            each.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"deploy/haproxy.cfg", "deploy/cells/haproxy.cfg"})
    void aCloseIsWaitedForWhenAnyOtherReadHasTimedOut(String file) throws IOException {
        Client balancer = start(file).with("Ledger-Cell", "eu");
        List<CompletableFuture<Answer>> closes = Stream.of(
                        "/v1/close?month=2026-01", "/v1/close.csv", "/v1/accounts/a%2Fb/close")
                .map(path -> CompletableFuture.supplyAsync(() -> balancer.get(path), task -> new Thread(task).start()))
                .toList();

        balancer.get("/v1/accounts/acme/usage").expect(504);
        balancer.get("/v1/accounts/close").expect(504);
        finished.complete(true);

        assertThat(closes).allSatisfy(close -> close.join().expect(200));
    }

    @Test
    void aNodeWithoutItsDatabaseGetsRequestsOnlyWhileNoOtherHasIt() throws IOException {
        finished.complete(true);
        Client balancer = start("deploy/haproxy.cfg");

        withoutDatabase.addAll(List.of("COMMAND_1", "QUERY_2"));
        Wait.until("two nodes serve", () -> nodesBehind(balancer).equals(Set.of("COMMAND_2", "QUERY_1")));
        withoutDatabase.addAll(List.of("COMMAND_2", "QUERY_1"));
        Wait.until("all serve", () -> nodesBehind(balancer).equals(withoutDatabase));
    }

    private static Set<String> nodesBehind(Client balancer) {
        return IntStream.range(0, 20)
                .boxed()
                .flatMap(n -> Stream.of(balancer.post("/v1/accounts/a" + n + "/grants", ""), balancer.get("/v1/me")))
                .map(Answer::body)
                .collect(Collectors.toSet());
    }

    /** The file's default timeouts are made seconds instead of minutes, so that they can be waited out. */
    private Client start(String file) throws IOException {
        for (String node : List.of("COMMAND_1", "COMMAND_2", "QUERY_1", "QUERY_2", "CELL_EU", "CELL_US")) {
            serve(node);
        }
        Path shipped = Project.root().resolve(file);
        Path folder = Cleanup.temporaryFolder();
        Files.copy(Project.root().resolve("deploy/cells/homes.map"), folder.resolve("homes.map"));
        Path hurried = Files.writeString(
                folder.resolve("haproxy.cfg"),
                Files.readString(shipped).replaceAll("(?m)^( +timeout \\w+) \\dm", "$1 1s"));
        addresses.put("LEDGER_BIND", "127.0.0.1:" + Ports.free());
        Process haproxy = Programs.haproxy(hurried.toString(), addresses);
        running.add(haproxy::destroyForcibly);
        Client balancer = Client.of("http://" + addresses.get("LEDGER_BIND"));
        Wait.until(
                "HAProxy listens",
                () -> balancer.get("/actuator/health/readiness").status() > 0);
        return balancer;
    }

    private void serve(String node) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(task -> new Thread(task).start());
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            if (path.startsWith("/v1/")) {
                finished.join();
            }
            boolean down = path.equals("/actuator/health/database") && withoutDatabase.contains(node);
            try (exchange) {
                exchange.sendResponseHeaders(down ? 503 : 200, node.length());
                exchange.getResponseBody().write(node.getBytes(UTF_8));
            }
        });
        server.start();
        running.add(() -> server.stop(0));
        addresses.put("LEDGER_" + node, "127.0.0.1:" + server.getAddress().getPort());
    }
}
