package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.EU;
import static creditledger.system.faults.regions.TwoCells.US;
import static creditledger.system.faults.regions.TwoCells.assertReconciled;
import static creditledger.system.faults.regions.TwoCells.atHome;
import static creditledger.system.faults.regions.TwoCells.inRegion;
import static creditledger.system.faults.regions.TwoCells.openBudget;
import static creditledger.system.faults.regions.TwoCells.settle;
import static creditledger.system.faults.regions.TwoCells.total;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.system.faults.rig.Wait;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RegionRestoreIT {
    private final Account home = atHome();
    private final Account region = inRegion(home);

    @AfterEach
    void mend() {
        TwoCells.mend();
    }

    private static Account withBudget(Account home, long amount) {
        home.grant("pay", amount).expect(201);
        openBudget(home, "b", amount, 0);
        settle(home);
        return inRegion(home);
    }

    private static void awaitTotal(Account account, String name, long amount) {
        Wait.until(
                name + " is " + amount,
                () -> account.get("balance").json().path(name).asLong(0) == amount);
    }

    @Test
    void aRestoredRegionLearnsWhatItHadSpentAndWhatItSpentAgainIsDebt() {
        Account hasty = atHome();
        Account unknown = atHome();
        List<Account> regions = List.of(withBudget(home, 50), withBudget(hasty, 50));
        regions.forEach(account -> account.charge("kept", 10).expect(201));
        Database backup = US.backUp();
        regions.forEach(account -> account.charge("lost", 30).expect(201));
        withBudget(unknown, 50).charge("lost", 40).expect(201);
        List<Account> homes = List.of(home, hasty, unknown);
        homes.forEach(TwoCells::settle);

        TwoCells.cut();
        US.restore(backup);
        inRegion(hasty).charge("again", 25).expect(201);
        TwoCells.mend();

        awaitTotal(hasty, "debt", 15);
        homes.forEach(TwoCells::settle);
        assertThat(homes).map(account -> inRegion(account).funds()).containsExactly("10/0", "0/0", "10/0");
        assertThat(homes).map(account -> total(account, "captured")).containsExactly(40L, 65L, 40L);
        assertThat(homes).map(account -> total(account, "refunded")).containsOnly(0L);
        region.charge("last", 10).expect(201);
        awaitTotal(home, "captured", 50);
        settle(home);
        homes.forEach(TwoCells::assertReconciled);
    }

    @Test
    void aRestoredHomeAdoptsTheBudgetsThatItLostAndHearsAgainOfOneThatWasClosed() {
        Account poor = atHome();
        Account closed = atHome();
        home.grant("pay", 100).expect(201);
        poor.grant("kept", 10).expect(201);
        withBudget(closed, 50);
        Database backup = EU.backUp();
        openBudget(home, "b", 50, 0);
        withBudget(poor, 50);
        Account unknown = atHome();
        withBudget(unknown, 50);
        List<Account> homes = List.of(home, poor, closed, unknown);
        homes.forEach(TwoCells::settle);
        homes.forEach(account -> inRegion(account).charge("job", 20).expect(201));
        closed.write("budgets/b/close", "{}").expect(200);
        homes.forEach(TwoCells::settle);

        EU.restore(backup);

        homes.forEach(account -> awaitTotal(account, "captured", 20));
        assertThat(homes).map(Account::funds).containsExactly("50/0", "0/0", "30/0", "0/0");
        assertThat(List.of(total(poor, "debt"), total(unknown, "debt"))).containsExactly(40L, 50L);
        assertThat(closed.get("budgets/b").text("status")).isEqualTo("closed");
        List.of(home, poor)
                .forEach(account -> account.write("budgets/b/close", "{}").expect(200));
        awaitTotal(home, "available", 80);
        awaitTotal(poor, "debt", 10);
        homes.forEach(TwoCells::settle);
        homes.forEach(TwoCells::assertReconciled);
    }

    @Test
    void aCopyThatIsStartedForADrillWithTheSameSettingsSettlesNothing() {
        Account own = US.client.account("us-" + UUID.randomUUID());
        Account lent = EU.client.account(own.id());
        own.grant("pay", 100).expect(201);
        own.write("budgets", Json.object("operation_id", "b", "region", "eu", "amount", 30))
                .expect(201);
        withBudget(home, 50);
        awaitTotal(lent, "available", 30);
        // Until the copy has spent, it must not hear of an entry that the real cell writes meanwhile.
        TwoCells.cut();
        Database copy = US.backUp();

        try (Node drill = US.settings(EU, "").database(copy).launch().awaitReady()) {
            drill.client().account(home.id()).charge("drill", 20).expect(201);
            drill.client()
                    .account(own.id())
                    .write("budgets/b/top-up", Json.object("amount", 5))
                    .expect(200);
            TwoCells.mend();
            Wait.until("the copy is refused", () -> drill.log().contains("or is a copy"));
            region.charge("real", 1).expect(201);
            settle(home);
            Wait.until(
                    "the copy finds that it is behind",
                    () -> drill.client().account(home.id()).charge("more", 999).status() == 503);
        }
        assertThat(List.of(total(home, "captured"), total(lent, "available"))).containsExactly(1L, 30L);
        assertReconciled(home);
    }
}
