package creditledger.system.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Together;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

/** Kills one node under load and starts it again. Each test looks at one thing that must have survived. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CrashIT {
    private static final int WRITERS = 16;
    private static final long CREDITS = 1_000_000;

    private final Map<Charge, Answer> acknowledged = new ConcurrentHashMap<>();
    private final Database database = Database.fresh();
    private Node node;
    private List<Account> accounts;
    private List<Charge> unanswered;
    private Account sleeper;

    private record Charge(Account account, String job) {
        Answer send() {
            return account.write("charges", job, Json.object("operation_id", job, "amount", 1));
        }
    }

    @BeforeAll
    void crashUnderLoad() {
        node = Node.named("crash").database(database).start();
        accounts = Stream.generate(node.client()::newAccount).limit(4).toList();
        accounts.forEach(account -> account.grant("pay-1", CREDITS).expect(201));
        CompletableFuture<List<Charge>> load =
                CompletableFuture.supplyAsync(() -> Together.run(WRITERS, this::chargeUntilCutOff));
        await().atMost(Deadlines.PATIENCE).until(() -> acknowledged.size() >= 1_000 || load.isDone());

        sleeper = node.client().newAccount();
        sleeper.grant("pay-1", 10).expect(201);
        sleeper.authorize("job", 7, "ttl_seconds", 2).expect(201);
        node.kill();
        unanswered = load.join();
        node.restart();
    }

    @AfterAll
    void stopNode() {
        node.close();
    }

    @Test
    void everyAcknowledgedEntrySurvives() {
        Set<JsonNode> stored = accounts.stream()
                .flatMap(account -> Ledgers.audit(account).stream())
                .collect(Collectors.toSet());
        assertThat(acknowledged.values())
                .hasSizeGreaterThanOrEqualTo(1_000)
                .allMatch(answer -> stored.contains(answer.json()));
    }

    @Test
    void keysSurvive() {
        acknowledged.keySet().stream()
                .limit(50)
                .forEach(charge -> assertThat(charge.send().expect(201).body())
                        .isEqualTo(acknowledged.get(charge).body()));
    }

    @Test
    void aRetryOfWhatGotNoAnswerChargesOnce() {
        unanswered.forEach(charge -> charge.send().expect(201));
        assertThat(accounts.stream()
                        .mapToLong(account -> account.balance().number("captured"))
                        .sum())
                .isEqualTo(acknowledged.size() + WRITERS);
    }

    @Test
    void aHoldMadeBeforeTheCrashExpiresUnasked() {
        Deadlines.awaitEntry(sleeper, "reservation_expired");
        assertThat(sleeper.funds()).isEqualTo("10/0");
    }

    private Charge chargeUntilCutOff(int writer) {
        for (int job = 0; ; job++) {
            Charge charge = new Charge(accounts.get(writer % accounts.size()), writer + "-" + job);
            try {
                acknowledged.put(charge, charge.send().expect(201));
            } catch (UncheckedIOException cutOff) {
                return charge;
            }
        }
    }
}
