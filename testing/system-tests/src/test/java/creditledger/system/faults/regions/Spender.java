package creditledger.system.faults.regions;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.system.faults.rig.Wait;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;

/**
 * Spends from one account in one cell until it is stopped, and keeps count of what it was billed. Each request goes to
 * the same cell with the same key until it is answered.
 */
final class Spender {
    private final Account account;
    private final Random random;
    private final AtomicLong billed = new AtomicLong();
    private final AtomicInteger jobs = new AtomicInteger();

    Spender(Account account, long seed) {
        this.account = account;
        this.random = new Random(seed);
    }

    /** Captured less refunded. */
    long billed() {
        return billed.get();
    }

    int jobs() {
        return jobs.get();
    }

    void runOneJob() {
        String job = "job-" + UUID.randomUUID();
        long amount = 1L + random.nextInt(9);
        if (random.nextBoolean()) {
            billed.addAndGet(send("charges", Json.object("operation_id", job, "amount", amount)));
        } else if (send("reservations", Json.object("operation_id", job, "amount", amount)) > 0) {
            billed.addAndGet(send("reservations/" + job + "/capture", Json.object("amount", amount / 2)));
        }
        if (random.nextInt(3) == 0) {
            refund(job);
        }
        jobs.incrementAndGet();
    }

    void charge(String job, long amount) {
        billed.addAndGet(account.charge(job, amount).expect(201).number("amount"));
    }

    void refund(String job) {
        JsonNode approval = Json.object("id", "ok", "approved_by", "support");
        billed.addAndGet(-send("refunds", Json.object("operation_id", job, "approval", approval)));
    }

    /** The amount that moved, which is 0 for a refusal. */
    private long send(String path, JsonNode body) {
        String key = UUID.randomUUID().toString();
        Answer answer = Wait.value(
                "an answer", () -> Optional.of(account.write(path, key, body)).filter(got -> got.status() != 503));
        assertThat(answer.status()).as("%s", answer).isIn(200, 201, 402, 404, 409, 421);
        return answer.status() < 300 ? answer.number("amount") : 0;
    }
}
