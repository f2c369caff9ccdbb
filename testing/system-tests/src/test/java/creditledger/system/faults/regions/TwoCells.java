package creditledger.system.faults.regions;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Cleanup;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.system.faults.rig.Link;
import creditledger.system.faults.rig.Wait;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The cells {@code eu} and {@code us}, which all tests of regions share. A test leaves them running and agreed. */
public final class TwoCells {
    static final Link LINK = Cleanup.atExit(new Link());
    public static final Cell EU = Cleanup.atExit(new Cell("eu", LINK));
    public static final Cell US = Cleanup.atExit(new Cell("us", LINK));

    static {
        Stream.of(EU.launch(US, ""), US.launch(EU, "")).forEach(Node::awaitReady);
        EU.awaitAgreement();
        US.awaitAgreement();
    }

    private TwoCells() {}

    /** A new account whose home is {@code eu}. */
    public static Account atHome() {
        return EU.client.account("eu-" + UUID.randomUUID());
    }

    public static Account inRegion(Account account) {
        return US.client.account(account.id());
    }

    public static void openBudget(Account home, String id, long amount, long overdraft) {
        home.write("budgets", Json.object("operation_id", id, "region", "us", "amount", amount, "overdraft", overdraft))
                .expect(201);
    }

    /** Waits until each cell has all that the other has to tell it. */
    public static void settle(Account home) {
        for (Account side : List.of(home, inRegion(home))) {
            Wait.until(
                    "the budgets are delivered",
                    () -> side.client().walk(side.path("budgets")).stream()
                            .allMatch(budget -> budget.path("delivered").booleanValue()));
        }
    }

    /** Cuts the link both ways, and waits for the requests that had passed. */
    public static void cut() {
        Stream.of(EU, US).forEach(cell -> cell.repeater.drop(true));
    }

    public static void mend() {
        LINK.mend();
        Stream.of(EU, US).forEach(cell -> {
            cell.repeater.drop(false);
            cell.repeater.repeat(false);
        });
    }

    static long total(Account account, String name) {
        return account.balance().json().path(name).asLong(0);
    }

    static void assertReconciled(Account account) {
        assertThat(EU.findings(account.id())).isEmpty();
        assertThat(US.findings(account.id())).isEmpty();
    }

    /** One figure of a close, summed over both cells. */
    static long closed(Account account, String period, String unit, String figure) {
        return Stream.of(EU, US)
                .flatMap(cell ->
                        cell.client.read(account.path("close?provisional=true&" + period)).list("lines").stream())
                .filter(line -> line.path("unit").stringValue().equals(unit))
                .mapToLong(line -> line.path(figure).longValue())
                .sum();
    }
}
