package creditledger.system.writes;

import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Shared;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** Lets a test act before a deadline and after it, however slow the machine is. */
final class Deadlines {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private Deadlines() {}

    /**
     * Sets up a new account, with a longer time each try, until the set-up ends before its deadline. Returns after
     * the deadline.
     */
    static Account passedAfter(BiConsumer<Account, String> setUp) {
        for (Duration time = Duration.ofSeconds(1); ; time = time.multipliedBy(3)) {
            Account account = Shared.newAccount();
            Instant deadline = Instant.now().plus(time).truncatedTo(ChronoUnit.MILLIS);
            setUp.accept(account, deadline.toString());
            if (Instant.now().isBefore(deadline)) {
                waitUntil(deadline);
                return account;
            }
        }
    }

    /** Makes a hold, and returns when its time has run out. */
    static Answer lapse(Account account, String operation, long amount) {
        Answer hold = account.authorize(operation, amount, "ttl_seconds", 1).expect(201);
        waitUntil(Ledgers.time(hold.json(), "expires_at"));
        return hold;
    }

    static void waitUntil(Instant time) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> !Instant.now().isBefore(time));
    }

    /** Only reads, so whatever appears was written by the timer. */
    static JsonNode awaitEntry(Account account, String type) {
        return await().atMost(PATIENCE)
                .until(() -> account.client().walk(account.path("entries?type=" + type)), found -> !found.isEmpty())
                .get(0);
    }
}
