package creditledger.system.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Node;
import creditledger.harness.Unchecked;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The split ledger's query node has a heap of 512 MiB, which makes its cap about 2,000. */
class LongPollsIT {

    private final Node node = SplitLedger.get().query;
    private final Client admin = SplitLedger.get().command.client();
    private final Account account = admin.newAccount();
    private final List<Socket> polls = new ArrayList<>();

    /** An entry ends all the polls, which gives their places back. */
    @AfterEach
    void endThePolls() throws IOException {
        account.grant("last", 1).expect(201);
        for (Socket poll : polls) {
            try (poll) {
                assertThat(statusOf(poll)).isIn("HTTP/1.1 200", "HTTP/1.1 429");
            }
        }
        node.client().get("/v1/events?cursor=now&wait=1").expect(200);
    }

    @Test
    void allTheBrowserTokensOfAnAccountShareAHundredPolls() throws Exception {
        for (String maker : List.of(Node.ADMIN_KEY, Credentials.key(admin, null, "token", "read"))) {
            for (int i = 0; i < 3; i++) {
                open(20, Credentials.token(admin.as(maker), account.id(), "read"));
            }
        }
        awaitRefusals(20);

        Account page =
                node.client().as(Credentials.token(admin, account.id(), "read")).account(account.id());
        assertThat(page.get("balance?after=0").expect(429, "too_many_requests").header("Retry-After"))
                .isPresent();
        page.get("balance").expect(200);
        node.client().get("/v1/events?cursor=now&wait=1").expect(200);
    }

    @Test
    void oneKeyGetsHalfOfTheNodesPollsAndAFullNodeStillServesReads() throws Exception {
        String first = key("first");
        open(1_100, first);
        awaitRefusals(76);
        assertThat(refusalFor(first)).contains("credentials named first");
        node.client().get("/v1/events?cursor=now&wait=1").expect(200);

        open(550, key("second"));
        open(550, key("third"));
        awaitRefusals(152);
        assertThat(refusalFor(Node.ADMIN_KEY)).contains("one node");
        node.client().account(account.id()).get("balance").expect(200);
    }

    private String key(String name) {
        return Credentials.createKey(admin, name, null, "read").expect(201).text("key");
    }

    private String refusalFor(String credential) {
        return await().atMost(Duration.ofSeconds(20))
                .until(
                        () -> node.client().as(credential).get("/v1/events?cursor=now&wait=1"),
                        answer -> answer.status() == 429)
                .text("detail");
    }

    private void open(int count, String credential) throws IOException {
        String request = "GET %s HTTP/1.1\r\nHost: ledger\r\nAuthorization: Bearer %s\r\n\r\n"
                .formatted(account.path("balance?after=0"), credential);
        for (int i = 0; i < count; i++) {
            Socket poll = new Socket(InetAddress.getLoopbackAddress(), node.port());
            poll.setSoTimeout(120_000);
            poll.getOutputStream().write(request.getBytes(UTF_8));
            polls.add(poll);
        }
    }

    private void awaitRefusals(int count) {
        await().atMost(Duration.ofSeconds(20))
                .until(() -> polls.stream()
                                .filter(poll -> Unchecked.get(
                                                () -> poll.getInputStream().available())
                                        > 0)
                                .count()
                        >= count);
    }

    private static String statusOf(Socket poll) throws IOException {
        return new String(poll.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
    }
}
