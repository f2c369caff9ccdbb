package creditledger.system.events;

import static creditledger.system.events.Usage.eventually;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SlowPeersIT {
    private static final int ENTRIES = 1_000;

    /** About 25 KiB in each entry. */
    private static final Map<String, String> METADATA =
            IntStream.range(0, 50).boxed().collect(Collectors.toMap(n -> "key" + n, n -> "x".repeat(500)));

    private final Node node = Node.named("slow-peers")
            .database(Database.fresh())
            .env("LEDGER_WEBHOOKS_ALLOW_PRIVATE", true)
            .jvmOptions("-XX:TieredStopAtLevel=1", "-Xmx512m", "-XX:+ExitOnOutOfMemoryError")
            .start();
    private final Client client = node.client();
    private final Account account = client.newAccount();
    private final CompletableFuture<Integer> freed = new CompletableFuture<>();
    private final List<AutoCloseable> peers = new ArrayList<>();

    @AfterEach
    void stop() throws Exception {
        freed.complete(200);
        for (AutoCloseable peer : peers) {
            peer.close();
        }
        node.close();
    }

    @Test
    void hangingWebhooksAndStalledExportsOfLargeEntriesStopNobodyElse() throws IOException {
        List<Subscriber> hanging = Stream.generate(() -> new Subscriber(client, delivery -> freed.join()))
                .limit(24)
                .toList();
        Subscriber healthy = new Subscriber(client, delivery -> 200, "charged");
        peers.addAll(hanging);
        peers.add(healthy);
        for (int from = 0; from < ENTRIES; from += 100) {
            grantWithMetadata(from, from + 100);
        }
        eventually().until(() -> hanging.stream().noneMatch(hook -> hook.attempts.isEmpty()));
        for (int i = 0; i < 40; i++) {
            stallAfterTheStatus(account.path(i % 2 == 0 ? "entries.jsonl" : "entries.csv"));
        }

        account.charge("job", 1).expect(201);
        assertThat(healthy.await(account, 1)).containsExactly((ENTRIES + 1) + " charged");
        assertThat(client.read(account.path("entries.jsonl")).body().lines()).hasSize(ENTRIES + 1);
        assertThat(client.read("/v1/events?limit=1000").list("data"))
                .isNotEmpty()
                .hasSizeLessThan(50);
        assertThat(node.log()).doesNotContain("OutOfMemoryError");
    }

    private void grantWithMetadata(int from, int to) {
        client.batch(IntStream.range(from, to)
                        .mapToObj(n -> account.item(
                                "grants",
                                "g" + n,
                                Json.object("operation_id", "g" + n, "amount", 1, "metadata", METADATA)))
                        .toList())
                .expect(200);
    }

    private void stallAfterTheStatus(String path) throws IOException {
        Socket socket = new Socket();
        peers.add(socket);
        socket.setReceiveBufferSize(4_096);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
        String request = "GET %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n";
        socket.getOutputStream().write(request.formatted(path, Node.ADMIN_KEY).getBytes(US_ASCII));
        assertThat(socket.getInputStream().readNBytes(12)).asString(US_ASCII).isEqualTo("HTTP/1.1 200");
    }
}
