package creditledger.system.reconciliation;

import static creditledger.system.reconciliation.Audited.CLIENT;
import static creditledger.system.reconciliation.Audited.MAINTENANCE;
import static creditledger.system.reconciliation.Audited.lastEntry;
import static creditledger.system.reconciliation.Audited.withCharges;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Together;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class UnderLoadIT {
    private final List<Account> accounts =
            List.of(withCharges(CLIENT.newAccount(), 4), CLIENT.newAccount(), CLIENT.newAccount());

    @Test
    void anUntouchedLedgerGivesNoFindingWhileItIsWrittenReadAndRebuilt() {
        AtomicBoolean over = new AtomicBoolean();
        CompletableFuture<List<Integer>> load = CompletableFuture.supplyAsync(
                () -> Together.run(accounts.size(), i -> use(accounts.get(i), new Random(i), over)));
        try {
            assertNoFindings();
            Answer rebuild = MAINTENANCE.rebuild();
            assertThat(rebuild.number("position")).isGreaterThan(4_000);
            assertNoFindings();
        } finally {
            over.set(true);
        }
        assertThat(load.join()).allMatch(rounds -> rounds > 0);
        assertNoFindings();
    }

    private void assertNoFindings() {
        Answer run = MAINTENANCE.reconcile();
        List<String> ids = accounts.stream().map(Account::id).toList();
        assertThat(run.list("findings"))
                .noneMatch(finding -> ids.contains(finding.path("account").stringValue()));
        assertThat(run.number("entries_checked")).isGreaterThan(4_000).isEqualTo(run.number("entries_expected"));
    }

    /** Each round's last entry must be readable at once, whichever tables are in place. */
    private static int use(Account account, Random random, AtomicBoolean over) {
        int rounds = 0;
        for (; !over.get(); rounds++) {
            int round = rounds;
            CLIENT.batch(IntStream.range(0, 25)
                            .mapToObj(i -> command(account, random, round))
                            .toList())
                    .expect(200);
            long written = account.balance().number("sequence");
            assertThat(lastEntry(account).path("sequence").longValue()).isGreaterThanOrEqualTo(written);
        }
        return rounds;
    }

    /** Commands of every kind on a few recent ids, with deadlines that pass during the test. */
    private static JsonNode command(Account account, Random random, int round) {
        String key = UUID.randomUUID().toString();
        String job = "job-" + random.nextInt(Math.max(0, round * 3 - 30), round * 3 + 3);
        String grant = "pay-" + random.nextInt(Math.max(0, round * 2 - 6), round * 2 + 2);
        int amount = 1 + random.nextInt(9);
        String soon = Instant.now().plusMillis(random.nextInt(1_500)).toString();
        return switch (random.nextInt(13)) {
            case 0, 1, 2 ->
                account.item(
                        "grants",
                        key,
                        Json.object(
                                "operation_id",
                                grant,
                                "amount",
                                amount * 2,
                                "priority",
                                random.nextInt(3),
                                "expires_at",
                                random.nextBoolean() ? soon : null));
            case 3, 4, 5 ->
                account.item("reservations", key, Json.object("operation_id", job, "amount", amount, "ttl_seconds", 1));
            case 6, 7 ->
                account.item(
                        "reservations/" + job + "/capture",
                        key,
                        Json.object("amount", amount / 2, "final", random.nextBoolean(), "overage", "up_to_available"));
            case 8 -> account.item("reservations/" + job + "/release", key, Json.object());
            case 9 -> account.item("reservations/" + job + "/extend", key, Json.object("amount", amount));
            case 10 -> account.item("charges", key, Json.object("operation_id", job, "amount", amount));
            case 11 ->
                account.item(
                        "refunds",
                        key,
                        Json.object(
                                "operation_id",
                                job,
                                "amount",
                                1 + amount / 4,
                                "approval",
                                Json.object("id", key, "approved_by", "support")));
            default ->
                account.item(
                        "grants/" + grant + "/revoke",
                        key,
                        random.nextBoolean() ? Json.object() : Json.object("amount", amount));
        };
    }
}
