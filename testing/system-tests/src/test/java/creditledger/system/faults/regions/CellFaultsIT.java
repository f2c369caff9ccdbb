package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.EU;
import static creditledger.system.faults.regions.TwoCells.US;
import static creditledger.system.faults.regions.TwoCells.assertReconciled;
import static creditledger.system.faults.regions.TwoCells.settle;
import static creditledger.system.faults.regions.TwoCells.total;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Unchecked;
import creditledger.system.faults.regions.CellChecker.Promise;
import creditledger.system.faults.regions.CellRound.Fault;
import creditledger.system.faults.rig.Wait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The round of faults on two cells. {@code -Dfaults.long} runs its long form. */
class CellFaultsIT {
    private static final boolean LONG = Boolean.getBoolean("faults.long");
    private static final long SEED = Long.getLong("faults.seed", 1);

    @AfterEach
    void mend() {
        TwoCells.mend();
    }

    /** A node takes seconds to start, so the short form kills one only if {@code -Dfaults.only} asks for that. */
    private static List<Fault> schedule() {
        String only = System.getProperty("faults.only");
        int kills = LONG ? 4 : (only == null ? 0 : 1);
        List<Fault> faults = new ArrayList<>();
        for (Fault fault : Fault.values()) {
            faults.addAll(Collections.nCopies(fault == Fault.NODE_KILLED ? kills : (LONG ? 16 : 1), fault));
        }
        faults.removeIf(fault -> only != null && !fault.name().matches(only));
        Collections.shuffle(faults, new Random(SEED));
        return faults;
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void everyPromiseHoldsThroughCutLinksAndRestoredCells() {
        List<Customer> customers =
                List.of(new Customer(true, 10_000_000), new Customer(false, 2_000), new Customer(false, 200));
        CellRound round = new CellRound(customers, LONG ? 400 : 200, SEED);
        List<Fault> faults = schedule();
        faults.forEach(round::inject);
        round.awaitQuiet();

        var violations = customers.stream()
                .flatMap(customer -> CellChecker.violations(customer).entrySet().stream())
                .toList();
        System.out.printf(
                "Two cells, seed %d: %d faults %s, %d operations, %d violations%n",
                SEED,
                faults.size(),
                faults.stream().collect(Collectors.groupingBy(fault -> fault, TreeMap::new, Collectors.counting())),
                round.operations(),
                violations.size());
        assertThat(violations).isEmpty();
        for (Customer customer : customers) {
            CellChecker.spentByBudget(customer.home).keySet().forEach(customer::close);
        }
        for (Customer customer : customers) {
            Wait.until("every budget has come back", () -> total(customer.home, "budgeted") == 0);
            settle(customer.home);
            assertThat(CellChecker.violations(customer)).isEmpty();
            assertReconciled(customer.home);
        }
    }

    @Test
    void theCheckerFailsForEachPromiseIfCellsAreKeptFromHearing() {
        Customer customer = new Customer(false, 200);
        settle(customer.home);
        Database region = US.backUp();
        Random random = new Random(SEED);
        IntStream.range(0, 9).forEach(i -> customer.work(customer.region, random));
        settle(customer.home);
        assertThat(CellChecker.violations(customer)).isEmpty();

        // The region goes back unnoticed and spends a part again. Declines number its reports past the lost ones.
        restoreUnnoticed(US, region, EU);
        customer.region
                .client()
                .batch(IntStream.range(0, 200)
                        .mapToObj(i -> customer.region.item(
                                "charges", "big-" + i, Json.object("operation_id", "big", "amount", 999)))
                        .toList())
                .expect(200);
        customer.work(customer.region, random);
        customer.setFrozen(true);
        customer.tryToDraw();
        customer.setFrozen(false);
        TwoCells.mend();
        settle(customer.home);
        assertThat(CellChecker.violations(customer))
                .containsOnlyKeys(EnumSet.complementOf(EnumSet.of(Promise.SAME_BUDGETS)));

        Database home = EU.backUp();
        customer.fund(200);
        settle(customer.home);
        restoreUnnoticed(EU, home, US);
        TwoCells.mend();
        assertThat(CellChecker.violations(customer)).containsKey(Promise.SAME_BUDGETS);
        for (Cell cell : List.of(EU, US)) {
            Wait.until(
                    cell.name + " finds the budget that only one cell has",
                    () -> cell.findings(customer.home.id())
                            .contains("budget_mismatch: The cell eu has lost credits that it sent"));
        }
    }

    /** The witness forgets how far the restored cell had come. It leaves the link cut. */
    private static void restoreUnnoticed(Cell cell, Database backup, Cell witness) {
        TwoCells.cut();
        cell.restore(backup);
        Unchecked.get(() -> witness.database.column(
                "update ledger.link set seen_position = 0, copies_as_of = '{0, 0}' returning peer"));
    }
}
