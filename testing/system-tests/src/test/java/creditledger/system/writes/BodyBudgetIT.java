package creditledger.system.writes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Shared;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class BodyBudgetIT {
    private static final int LARGEST_BATCH = 4 << 20;

    private final Account account = Shared.newAccount();

    @Test
    void batchesPastTheBudgetAreRefusedWhileSingleWritesGoOnAndAreServedOnceThereIsRoom() throws IOException {
        try (Socket one = connect();
                Socket other = connect()) {
            beginLargestBatch(one);
            beginLargestBatch(other);

            Answer refused =
                    await().atMost(Duration.ofMinutes(1)).until(this::sendBatch, answer -> answer.status() != 200);

            assertThat(refused.expect(503, "unavailable").header("Retry-After")).isPresent();
            account.grant("pay-2", 1).expect(201);
        }
        await().atMost(Duration.ofMinutes(1)).until(() -> sendBatch().status() == 200);
    }

    private Answer sendBatch() {
        return Shared.client()
                .batch(List.of(account.item("grants", "pay-1", Json.object("operation_id", "pay-1", "amount", 1))));
    }

    private static Socket connect() throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), Shared.node().port());
    }

    private static void beginLargestBatch(Socket socket) throws IOException {
        String head = "POST /v1/batch HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + Node.ADMIN_KEY
                + "\r\nContent-Length: " + LARGEST_BATCH + "\r\n\r\n";
        socket.getOutputStream().write(head.getBytes(UTF_8));
    }
}
