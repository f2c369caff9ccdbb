package creditledger.system.writes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodyBudgetIT {
    private static final int LARGEST_BATCH = 4 << 20;
    private static final String CHUNKED = "Transfer-Encoding: chunked";

    private final Account account = Shared.newAccount();
    private final List<Socket> sockets = new ArrayList<>();
    /** A credential of this test's own, so that what it uses up holds up no other test. */
    private final String key = Shared.client()
            .post("/v1/keys", Json.object("name", "uploader-" + UUID.randomUUID(), "scopes", List.of("admin")))
            .expect(201)
            .text("key");

    @AfterEach
    void closeSockets() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/batch", "/v1/usage-events", "/v1/imports"})
    void uploadsThatStallHoldUpNoBatchEvenOfTheirOwnCredential(String path) throws IOException {
        for (int i = 0; i < 40; i++) {
            begin(path, key, length(LARGEST_BATCH), "{");
            begin(path, key, CHUNKED, "1\r\n{\r\n");
        }

        assertThat(statusOfEmptyBatch(0)).isEqualTo(200);
        sendBatch().expect(200);
    }

    @Test
    void aCredentialWhoseBytesFillItsPartIsRefusedAloneAndServedOnceThereIsRoom() throws IOException {
        for (int i = 0; i < 4; i++) {
            begin("/v1/batch", key, length(LARGEST_BATCH), " ".repeat(LARGEST_BATCH - 1));
        }

        await().atMost(Duration.ofMinutes(1)).until(() -> statusOfEmptyBatch(20_000) == 503);
        Shared.client()
                .batch(List.of(account.item(
                        "grants",
                        "pay-2",
                        Json.object("operation_id", "pay-2", "amount", 1, "reason", " ".repeat(20_000)))))
                .expect(200);

        closeSockets();
        await().atMost(Duration.ofMinutes(1)).until(() -> statusOfEmptyBatch(20_000) == 200);
    }

    @Test
    void aBodyThatStopsOrDripsIsRefusedAtItsDeadline() throws IOException {
        List<Socket> stopped = List.of(
                begin("/v1/batch", key, length(LARGEST_BATCH), "{"),
                begin("/v1/imports", key, CHUNKED, "1\r\na\r\n"),
                begin(account.path("grants"), key, length(100), "{"));
        Socket dripping = begin(account.path("grants"), key, length(60_000), "{");

        await().atMost(Duration.ofSeconds(50))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> {
                    dripping.getOutputStream().write(' ');
                    return dripping.getInputStream().available() > 0;
                });

        assertThat(status(dripping)).isEqualTo(503);
        for (Socket socket : stopped) {
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 503")
                    .contains("Retry-After", "arrived too slowly");
        }
    }

    @Test
    void onlySomeOfACredentialsStalledBodiesGetAThreadAndTheRestAreRefused() throws IOException {
        for (int i = 0; i < 300; i++) {
            begin(account.path("grants"), key, length(100), "{");
        }

        int refusedAtOnce = 0;
        for (Socket socket : sockets) {
            String answer = new String(socket.getInputStream().readAllBytes(), UTF_8);
            refusedAtOnce += answer.contains("no room for this body") ? 1 : 0;
        }
        assertThat(refusedAtOnce).isBetween(1, 300 - 256);
    }

    @ParameterizedTest
    @CsvSource({"POST /v1/batch, 401", "OPTIONS *, 400"})
    void theNodeHangsUpOnAnUnreadBodyThatNeverEnds(String requestLine, int status) throws IOException {
        Socket socket = send(requestLine, "wrong", length(60_000), "{");
        assertThat(status(socket)).isEqualTo(status);

        await().atMost(Duration.ofSeconds(50))
                .pollInterval(Duration.ofMillis(500))
                .untilAsserted(() -> assertThatIOException()
                        .isThrownBy(() -> socket.getOutputStream().write(' ')));
    }

    @Test
    void aRefusedBodyIsDiscardedAndItsConnectionServesTheNextRequest() throws IOException {
        Socket socket = begin("/v1/batch", "wrong", length(1 << 20), " ".repeat(1 << 20));
        String next = "GET /v1/me HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nAuthorization: Bearer " + key
                + "\r\n\r\n";
        socket.getOutputStream().write(next.getBytes(UTF_8));

        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                .containsSubsequence("HTTP/1.1 401", "HTTP/1.1 200");
    }

    @Test
    void aChunkedBodyIsReadUpToTheLimitAndNoFurther() throws IOException {
        assertThat(status(begin("/v1/batch", key, CHUNKED, inOneChunk(emptyBatch(LARGEST_BATCH)))))
                .isEqualTo(200);
        assertThat(status(begin("/v1/batch", key, CHUNKED, inOneChunk(emptyBatch(LARGEST_BATCH + 1)))))
                .isEqualTo(413);
    }

    private Answer sendBatch() {
        return Shared.client()
                .batch(List.of(account.item("grants", "pay-1", Json.object("operation_id", "pay-1", "amount", 1))));
    }

    private int statusOfEmptyBatch(int bytes) throws IOException {
        String body = emptyBatch(bytes);
        return status(begin("/v1/batch", key, length(body.length()), body));
    }

    private static String emptyBatch(int leastBytes) {
        String batch = "{\"commands\":[]}";
        return batch + " ".repeat(Math.max(0, leastBytes - batch.length()));
    }

    private static String inOneChunk(String body) {
        return Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n";
    }

    private static String length(int bytes) {
        return "Content-Length: " + bytes;
    }

    private Socket begin(String path, String bearer, String framing, String bodySoFar) throws IOException {
        return send("POST " + path, bearer, framing, bodySoFar);
    }

    private Socket send(String requestLine, String bearer, String framing, String bodySoFar) throws IOException {
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), Shared.node().port());
        sockets.add(socket);
        socket.setSoTimeout(50_000);
        String head =
                requestLine + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + bearer + "\r\n" + framing;
        socket.getOutputStream().write((head + "\r\n\r\n" + bodySoFar).getBytes(UTF_8));
        return socket;
    }

    private static int status(Socket socket) throws IOException {
        String line = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        return Integer.parseInt(line.substring(9, 12));
    }
}
