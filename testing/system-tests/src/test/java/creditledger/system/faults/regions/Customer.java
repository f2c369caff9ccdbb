package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.atHome;
import static creditledger.system.faults.regions.TwoCells.inRegion;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Json;
import creditledger.system.faults.rig.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;

/** One account that is used in both cells, and the sums of what its callers were told. */
final class Customer {
    private static final int JOBS_PER_BATCH = 10;

    final Account home = atHome();
    final Account region = inRegion(home);
    /** One that refunds has a single lot, so that its spending is one number in each cell. */
    final boolean refunds;

    final AtomicLong granted = new AtomicLong();
    final AtomicLong billedAtHome = new AtomicLong();
    final AtomicLong billedInRegion = new AtomicLong();
    /** These two also count what a restore has lost. */
    final AtomicLong everRefunded = new AtomicLong();

    final AtomicLong everBudgeted = new AtomicLong();
    /** What a restored region could spend a second time before it heard from the home. */
    final AtomicLong exposed = new AtomicLong();

    final AtomicLong drawnWhileFrozen = new AtomicLong();
    private int budgets;

    Customer(boolean refunds, long credits) {
        this.refunds = refunds;
        fund(credits);
    }

    /** Grants credits, and gives half of them to the region in a new budget. Returns its id. */
    String fund(long credits) {
        String id = "budget-" + budgets++;
        List<JsonNode> results = send(
                home,
                List.of(
                        item("grants", Json.object("operation_id", id, "amount", credits)),
                        item(
                                "budgets",
                                Json.object(
                                        "operation_id",
                                        id,
                                        "region",
                                        "us",
                                        "amount",
                                        credits / 2,
                                        "overdraft",
                                        refunds ? 0 : 20))));
        granted.addAndGet(amountOf(results.get(0)));
        everBudgeted.addAndGet(amountOf(results.get(1)) == 0 ? 0 : credits / 2 + (refunds ? 0 : 20));
        return id;
    }

    void close(String budget) {
        send(home, List.of(item("budgets/" + budget + "/close", Json.object())));
    }

    /** Runs some jobs to their end in one cell, and returns how many operations that took. */
    int work(Account cell, Random random) {
        List<JsonNode> items = new ArrayList<>();
        for (int i = 0; i < JOBS_PER_BATCH; i++) {
            String job = UUID.randomUUID().toString();
            JsonNode opening = Json.object("operation_id", job, "amount", 2 + random.nextInt(4));
            if (random.nextBoolean()) {
                items.add(item("charges", opening));
            } else {
                items.add(item("reservations", opening));
                items.add(item("reservations/" + job + "/capture", Json.object("amount", 1)));
            }
            if (refunds && random.nextInt(3) == 0) {
                items.add(item(
                        "refunds",
                        Json.object(
                                "operation_id", job, "approval", Json.object("id", "ok", "approved_by", "support"))));
            }
        }
        AtomicLong billed = cell.equals(home) ? billedAtHome : billedInRegion;
        for (JsonNode result : send(cell, items)) {
            switch (result.at("/body/type").asString("")) {
                case "charged", "captured" -> billed.addAndGet(amountOf(result));
                case "refunded" -> {
                    billed.addAndGet(-amountOf(result));
                    everRefunded.addAndGet(amountOf(result));
                }
                default -> {}
            }
        }
        return items.size();
    }

    void setFrozen(boolean frozen) {
        send(home, List.of(item(frozen ? "freeze" : "unfreeze", Json.object())));
    }

    /** To be called once the region should have heard of a freeze. */
    void tryToDraw() {
        long drawn = amountOf(send(
                        region,
                        List.of(item(
                                "charges",
                                Json.object("operation_id", UUID.randomUUID().toString(), "amount", 1))))
                .get(0));
        billedInRegion.addAndGet(drawn);
        drawnWhileFrozen.addAndGet(drawn);
    }

    private JsonNode item(String path, JsonNode body) {
        return home.item(path, UUID.randomUUID().toString(), body);
    }

    private static long amountOf(JsonNode result) {
        return result.path("status").intValue() < 300
                ? result.at("/body/amount").longValue()
                : 0;
    }

    /** Sends the batch to the same cell with the same keys until every item has been decided. */
    private static List<JsonNode> send(Account cell, List<JsonNode> items) {
        List<JsonNode> results = Wait.value(
                "an answer",
                () -> Optional.of(cell.client().batch(items))
                        .filter(answer -> answer.status() != 503)
                        .map(answer -> answer.expect(200).list("results"))
                        .filter(all -> all.stream()
                                .noneMatch(result -> Set.of(429, 503)
                                        .contains(result.path("status").intValue()))));
        assertThat(results)
                .allMatch(result -> Set.of(200, 201, 402, 404, 409, 421)
                        .contains(result.path("status").intValue()));
        return results;
    }
}
