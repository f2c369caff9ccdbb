package creditledger.system.writes;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class RacesIT {
    private final Account account = Shared.newAccount();

    @RepeatedTest(10)
    void ofTwoAuthorizationsOfSevenOnTenOneWins() {
        account.grant("pay-1", 10).expect(201);
        assertThat(Together.run(2, i -> account.authorize("job-" + i, 7).status()))
                .containsExactlyInAnyOrder(201, 402);
        assertThat(account.funds()).isEqualTo("3/7");
    }

    @RepeatedTest(10)
    void ofACaptureAndAReleaseOneWins() {
        account.grant("pay-1", 10).expect(201);
        account.authorize("job", 7).expect(201);
        List<Answer> answers = Together.run(2, i -> i == 0 ? account.capture("job") : account.release("job"));

        boolean captured = answers.get(0).status() == 200;
        answers.get(captured ? 0 : 1).expect(200);
        answers.get(captured ? 1 : 0).expect(409, captured ? "reservation_captured" : "reservation_released");
        assertThat(account.funds()).isEqualTo(captured ? "3/0" : "10/0");
    }

    @Test
    void ofACaptureAndAnExpiryOneWins() {
        int jobs = 20;
        account.grant("pay-1", jobs).expect(201);
        List<Answer> captures = Together.run(jobs, i -> {
            Instant deadline = Ledgers.time(
                    account.authorize("job-" + i, 1, "ttl_seconds", 1)
                            .expect(201)
                            .json(),
                    "expires_at");
            Deadlines.waitUntil(deadline.plusMillis(10L * (i - jobs / 2)));
            Answer capture = account.capture("job-" + i);
            if (capture.status() == 200) {
                assertThat(Ledgers.time(capture.json(), "recorded_at")).isBefore(deadline);
                return capture;
            }
            return capture.expect(409, "reservation_expired");
        });

        long won = captures.stream().filter(capture -> capture.status() == 200).count();
        assertThat(account.funds()).isEqualTo((jobs - won) + "/0");
        assertThat(Ledgers.types(Ledgers.audit(account)))
                .filteredOn(List.of("captured", "reservation_expired")::contains)
                .hasSize(jobs);
    }

    @RepeatedTest(5)
    void twelveCopiesOfOneRequestMakeOneEntry() {
        List<Answer> answers = Together.run(
                12,
                i -> account.write("grants", "k", Json.object("operation_id", "pay-1", "amount", 10))
                        .expect(201));
        assertThat(answers).extracting(Answer::body).containsOnly(answers.get(0).body());
        assertThat(answers)
                .filteredOn(answer -> answer.header("Idempotent-Replayed").isEmpty())
                .hasSize(1);
        assertThat(account.entries()).hasSize(1);
    }

    @Test
    void twelveKeysStillGrantBillAndRefundOnce() {
        assertThat(Together.run(12, i -> account.grant("pay-1", 100).status()))
                .containsOnlyOnce(201)
                .containsOnly(201, 409);
        assertThat(Together.run(12, i -> account.charge("job", 5).status()))
                .containsOnlyOnce(201)
                .containsOnly(201, 409);
        assertThat(Together.run(12, i -> account.refund("job", "ticket-" + i).status()))
                .containsOnlyOnce(201)
                .containsOnly(201, 409);
        assertThat(account.funds()).isEqualTo("100/0");
        Ledgers.audit(account);
    }
}
