package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.inRegion;

import creditledger.harness.Account;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Compares what two cells answer with what their callers were told. It reads only the API, and does its own sums. */
final class CellChecker {
    private CellChecker() {}

    enum Promise {
        /** The home bills all spending that either cell still knows of, once. */
        BILLED_ONCE,
        NO_FALSE_REFUND,
        /** A restored region counts as spent what its home had heard of. */
        REGION_KNOWS,
        /** A region spends no more than it was given, but for what it spends again before it hears of its restore. */
        WITHIN_BUDGETS,
        /** Both cells have the same budgets, and agree on what was spent from each. */
        SAME_BUDGETS,
        /** What is not billed is free or budgeted at home, less any debt. */
        CONSERVED,
        FREEZE_OBEYED
    }

    /** The promises that are broken, once callers are still and the cells have heard each other. */
    static Map<Promise, String> violations(Customer customer) {
        JsonNode home = customer.home.balance().json();
        JsonNode region = customer.region.balance().json();
        long inRegion = customer.billedInRegion.get();
        long billed = customer.billedAtHome.get() + inRegion;
        long unspent = home.path("available").asLong()
                + home.path("budgeted").asLong(0)
                - home.path("debt").asLong(0);
        Map<Promise, String> broken = new EnumMap<>(Promise.class);
        BiConsumer<Promise, Boolean> require = (promise, kept) -> {
            if (!kept) {
                broken.put(
                        promise,
                        "AnsweredCommand: %d billed, %d of them in the region. Home: %s. Region: %s"
                                .formatted(billed, inRegion, home, region));
            }
        };
        require.accept(Promise.BILLED_ONCE, billedIn(home) == billed);
        require.accept(Promise.NO_FALSE_REFUND, home.path("refunded").asLong() <= customer.everRefunded.get());
        require.accept(Promise.REGION_KNOWS, billedIn(region) == inRegion);
        require.accept(Promise.WITHIN_BUDGETS, inRegion <= customer.everBudgeted.get() + customer.exposed.get());
        require.accept(Promise.SAME_BUDGETS, spentByBudget(customer.home).equals(spentByBudget(customer.region)));
        require.accept(Promise.CONSERVED, unspent == customer.granted.get() - billed);
        require.accept(Promise.FREEZE_OBEYED, customer.drawnWhileFrozen.get() == 0);
        return broken;
    }

    static Map<String, Long> spentByBudget(Account cell) {
        return cell.client().walk(cell.path("budgets?limit=1000")).stream()
                .collect(Collectors.toMap(
                        budget -> budget.path("budget_id").asString(),
                        budget -> budget.path("spent").asLong()));
    }

    private static long billedIn(JsonNode balance) {
        return balance.path("captured").asLong() - balance.path("refunded").asLong();
    }
}
