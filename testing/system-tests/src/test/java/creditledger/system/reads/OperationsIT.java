package creditledger.system.reads;

import static creditledger.system.reads.Lists.column;
import static creditledger.system.reads.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OperationsIT {
    private final Account account = Shared.newAccount();

    @BeforeEach
    void fund() {
        account.grant("pay", 100).expect(201);
    }

    @Test
    void anOperationKeepsTheReasonAndTimeOfItsOpening() {
        Answer opening = account.authorize("job", 7, "reason", "render").expect(201);
        read(account, "operations");
        account.capture("job", "amount", 5, "final", false, "reason", "first part")
                .expect(200);
        account.refund("job", "ticket", "amount", 1).expect(201);

        JsonNode expected =
                Json.parse("""
                {"account": "%s", "operation_id": "job", "sequence": 2, "status": "held", "held": 2, "captured": 5,
                 "refunded": 1, "outcome": null, "reason": "render", "created_at": "%s", "expires_at": "%s"}
                """.formatted(account.id(), opening.text("recorded_at"), opening.text("expires_at")));
        assertThat(read(account, "operations/job").json()).isEqualTo(expected);
        assertThat(read(account, "operations").list("data")).containsExactly(expected);
        assertThat(read(account, "operations/job?consistency=eventual").json()).isEqualTo(expected);
    }

    @Test
    void operationsAreListedNewestFirstAndByStatus() {
        account.authorize("lapsed", 1, "ttl_seconds", 1).expect(201);
        account.authorize("done", 1).expect(201);
        account.authorize("failed", 1).expect(201);
        account.charge("charge", 1).expect(201);
        account.authorize("open", 1).expect(201);
        account.capture("done").expect(200);
        account.release("failed").expect(200);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> read(account, "operations/lapsed").text("status").equals("expired"));

        assertThat(ids("")).containsExactly("open", "charge", "failed", "done", "lapsed");
        assertThat(ids("&status=held")).containsExactly("open");
        assertThat(ids("&status=captured")).containsExactly("charge", "done");
        assertThat(ids("&status=released")).containsExactly("failed");
        assertThat(ids("&status=expired")).containsExactly("lapsed");
    }

    @Test
    void anIdThatIsUsedAgainShowsOnlyItsLatestOperation() {
        account.authorize("job", 7, "reason", "first try").expect(201);
        account.release("job").expect(200);
        read(account, "operations");
        account.charge("job", 3).expect(201);

        Answer latest = read(account, "operations/job");

        assertThat(latest.number("sequence")).isEqualTo(4);
        assertThat(latest.at("reason").isNull()).isTrue();
        assertThat(read(account, "operations").list("data")).containsExactly(latest.json());
    }

    @Test
    void neitherADeclineNorAGrantIsAnOperation() {
        account.authorize("job", 101).expect(402);

        account.get("operations/job").expect(404, "operation_not_found");
        account.get("operations/pay").expect(404, "operation_not_found");
        assertThat(ids("")).isEmpty();
    }

    private List<String> ids(String filter) {
        return column(account, "operations?limit=1" + filter, "operation_id");
    }
}
