package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.EU;
import static creditledger.system.faults.regions.TwoCells.US;
import static creditledger.system.faults.regions.TwoCells.settle;

import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.harness.Together;
import creditledger.system.faults.rig.Wait;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** Callers at work in both cells while one fault follows another. */
final class CellRound {
    enum Fault {
        CUT_TO_HOME,
        CUT_TO_REGION,
        REPEATED_AND_LATE,
        FREEZE,
        REGION_RESTORED,
        HOME_RESTORED,
        NODE_KILLED
    }

    /** Operations between one step of a fault and the next. */
    private final int step;

    private final List<Customer> customers;
    private final Random random;
    private final AtomicLong operations = new AtomicLong();

    CellRound(List<Customer> customers, int step, long seed) {
        this.customers = customers;
        this.step = step;
        this.random = new Random(seed);
        customers.forEach(customer -> settle(customer.home));
    }

    long operations() {
        return operations.get();
    }

    void inject(Fault fault) {
        switch (fault) {
            case CUT_TO_HOME -> during(() -> EU.repeater.drop(true));
            case CUT_TO_REGION -> during(() -> US.repeater.drop(true));
            case REPEATED_AND_LATE -> during(() -> Stream.of(EU, US).forEach(cell -> cell.repeater.repeat(true)));
            case FREEZE -> freeze();
            case REGION_RESTORED -> restoreRegion();
            case HOME_RESTORED -> restoreHome();
            case NODE_KILLED -> {
                Node node = (random.nextBoolean() ? EU : US).node();
                during(() -> {
                    node.kill();
                    node.restart();
                });
            }
        }
        // A cell that knows of its restore answers 503 until it has caught up, which the next cut would prevent.
        awaitQuiet();
        for (Cell cell : List.of(EU, US)) {
            Wait.until(
                    cell.name + " has caught up",
                    () -> cell.client.read("/v1/cells").text("links.0.state").equals("up"));
        }
    }

    /** The fault strikes while callers are at work, and lasts while budgets are opened and closed. */
    private void during(Runnable fault) {
        work(fault);
        work(this::changeBudgets);
        work(TwoCells::mend);
    }

    private void freeze() {
        Customer customer = customers.get(random.nextInt(customers.size()));
        work(() -> {
            customer.setFrozen(true);
            Wait.until(
                    "the region has heard",
                    () -> customer.home.client().walk(customer.home.path("budgets")).stream()
                            .allMatch(budget -> budget.path("delivered").asBoolean()));
            customer.tryToDraw();
            customer.setFrozen(false);
        });
    }

    /** What the region spent after the backup stays billed as far as the home had heard of it, and no further. */
    private void restoreRegion() {
        awaitQuiet();
        Database backup = US.backUp();
        List<Long> backedUp = each(customer -> customer.billedInRegion.get());
        work(this::changeBudgets);
        awaitQuiet();
        TwoCells.cut();
        List<Long> heard = each(customer -> customer.billedInRegion.get());
        work(() -> {});
        US.restore(backup);
        for (int i = 0; i < customers.size(); i++) {
            customers.get(i).billedInRegion.set(Math.max(backedUp.get(i), heard.get(i)));
            customers.get(i).exposed.addAndGet(Math.max(0, heard.get(i) - backedUp.get(i)));
        }
        work(() -> {});
        work(TwoCells::mend);
    }

    /** The home loses its own grants and spending since the backup, and none of the region's. */
    private void restoreHome() {
        awaitQuiet();
        Database backup = EU.backUp();
        List<Long> granted = each(customer -> customer.granted.get());
        List<Long> billed = each(customer -> customer.billedAtHome.get());
        work(this::changeBudgets);
        awaitQuiet();
        TwoCells.cut();
        EU.restore(backup);
        for (int i = 0; i < customers.size(); i++) {
            customers.get(i).granted.set(granted.get(i));
            customers.get(i).billedAtHome.set(billed.get(i));
        }
        work(() -> {});
        work(TwoCells::mend);
    }

    /** Waits until the two cells have the same budgets. A customer's numbers are final only then. */
    void awaitQuiet() {
        for (Customer customer : customers) {
            Wait.until(
                    "the cells agree",
                    () -> CellChecker.spentByBudget(customer.home).equals(CellChecker.spentByBudget(customer.region)));
            settle(customer.home);
        }
    }

    private void changeBudgets() {
        for (Customer customer : customers) {
            if (!customer.refunds) {
                String budget = customer.fund(2L * step);
                if (random.nextInt(3) == 0) {
                    customer.close(budget);
                }
            }
        }
    }

    /** Each cell gets two callers, who go on until the action is over and a step's operations are done. */
    private void work(Runnable action) {
        long goal = operations.get() + step;
        long seed = random.nextLong();
        AtomicBoolean acted = new AtomicBoolean();
        Together.run(5, caller -> {
            Random own = new Random(seed + caller);
            try {
                if (caller == 4) {
                    action.run();
                }
            } finally {
                acted.compareAndSet(false, caller == 4);
            }
            while (caller < 4 && !(acted.get() && operations.get() >= goal)) {
                Customer customer = customers.get(own.nextInt(customers.size()));
                operations.addAndGet(customer.work(caller % 2 == 0 ? customer.home : customer.region, own));
                Wait.millis(operations.get() >= goal ? 200 : 0);
            }
            return caller;
        });
    }

    private List<Long> each(Function<Customer, Long> figure) {
        return customers.stream().map(figure).toList();
    }
}
