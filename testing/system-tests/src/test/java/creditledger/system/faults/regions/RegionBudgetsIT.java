package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.EU;
import static creditledger.system.faults.regions.TwoCells.LINK;
import static creditledger.system.faults.regions.TwoCells.US;
import static creditledger.system.faults.regions.TwoCells.assertReconciled;
import static creditledger.system.faults.regions.TwoCells.atHome;
import static creditledger.system.faults.regions.TwoCells.closed;
import static creditledger.system.faults.regions.TwoCells.inRegion;
import static creditledger.system.faults.regions.TwoCells.openBudget;
import static creditledger.system.faults.regions.TwoCells.settle;
import static creditledger.system.faults.regions.TwoCells.total;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Together;
import creditledger.system.docs.WalkThrough;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RegionBudgetsIT {
    private static final String EVER = "from=2000-01-01T00:00:00Z&to=2999-01-01T00:00:00Z";

    private final Account home = atHome();
    private final Account region = inRegion(home);

    @AfterEach
    void mend() {
        TwoCells.mend();
    }

    private void buy(String id, long amount, long cents, Object... fields) {
        home.write(
                        "grants",
                        Json.object(fields)
                                .put("operation_id", id)
                                .put("amount", amount)
                                .set("price", Json.object("amount", cents, "currency", "EUR")))
                .expect(201);
    }

    private List<Long> money(String period, String... figures) {
        return Stream.of(figures)
                .map(figure -> closed(home, period, "EUR", figure))
                .toList();
    }

    @Test
    void eachCellSpendsItsShareWhileTheLinkIsCutAndTheOverdraftBecomesDebt() {
        buy("pay-1", 100, 1_000);
        openBudget(home, "b", 30, 5);
        settle(home);
        assertThat(money(EVER, "granted", "consumed", "closing")).containsExactly(1_000L, 0L, 1_000L);
        assertThat(region.client().read(region.path("grants/_budget.b.1")).number("price.amount"))
                .isEqualTo(300);

        LINK.sever();
        home.charge("here", 70).expect(201);
        home.charge("more", 1).expect(402, "insufficient_credits");
        region.charge("there", 35).expect(201);
        region.charge("more", 1).expect(402, "insufficient_credits");
        assertThat(home.get("exposure").number("worst_case")).isEqualTo(5);
        assertThat(EU.findings(home.id())).singleElement().asString().startsWith("budget_unconfirmed");

        LINK.mend();
        settle(home);
        assertThat(total(home, "debt")).isEqualTo(5);
        assertThat(money(EVER, "granted", "consumed", "closing")).containsExactly(1_000L, 1_000L, 0L);
        buy("pay-2", 20, 400);
        assertThat(home.funds()).isEqualTo("15/0");
        assertThat(home.get("exposure").number("worst_case")).isZero();
        assertThat(money(EVER, "granted", "consumed", "closing")).containsExactly(1_400L, 1_100L, 300L);

        takeSnapshot(EU);
        takeSnapshot(US);
        region.refund("there", "ok", "amount", 8).expect(201);
        settle(home);
        assertThat(List.of(home.funds(), region.funds())).containsExactly("20/0", "8/0");
        assertThat(money(EVER, "consumed", "refunded", "closing")).containsExactly(1_100L, 130L, 430L);
        assertReconciled(home);
    }

    /** Declines are entries too. Reconciliation then has a snapshot to compare with its replay. */
    private void takeSnapshot(Cell cell) {
        JsonNode tooMuch = Json.object("operation_id", "big", "amount", 999);
        cell.client
                .batch(IntStream.range(0, 1_000)
                        .mapToObj(i -> home.item("charges", "big-" + i, tooMuch))
                        .toList())
                .expect(200);
        Wait.until(
                "a snapshot",
                () -> cell.database.number(
                                "select count(*) from ledger.snapshot where sequence > 1000 and account = ?", home.id())
                        == 1);
    }

    @Test
    void aForcedCloseFreesTheCreditsAndWhatTheRegionSpentMeanwhileBecomesDebt() {
        buy("pay", 50, 500);
        openBudget(home, "b", 30, 0);
        settle(home);
        LINK.sever();
        JsonNode charge = Json.object("operation_id", "there", "amount", 20);
        region.write("charges", "key", charge).expect(201);
        home.write("budgets/b/force-close", "{}").expect(200);
        home.charge("here", 45).expect(201);
        assertThat(home.get("exposure").number("forced")).isEqualTo(30);

        LINK.mend();
        settle(home);
        assertThat(List.of(
                        total(home, "available"),
                        total(home, "debt"),
                        home.get("exposure").number("worst_case")))
                .containsExactly(0L, 15L, 15L);
        assertThat(region.charge("late", 1).expect(421, "wrong_cell").text("home"))
                .isEqualTo("eu");
        assertThat(region.write("charges", "key", charge).expect(201).header("Idempotent-Replayed"))
                .contains("true");
        assertThat(money(EVER, "granted", "consumed", "closing")).containsExactly(500L, 500L, 0L);
        assertReconciled(home);
    }

    @Test
    void expiryRevocationAndLateRefundsAreCountedOnce() {
        buy("taken", 10, 200, "priority", 1);
        openBudget(home, "b", 10, 0);
        settle(home);
        region.charge("first", 3).expect(201);
        home.revoke("taken").expect(200);
        settle(home);
        assertThat(List.of(region.funds(), total(home, "revoked"))).containsExactly("0/0", 7L);

        buy("brief", 10, 100, "expires_at", Instant.now().plusSeconds(15).toString());
        home.write("budgets/b/top-up", Json.object("amount", 10)).expect(200);
        settle(home);
        region.charge("second", 4).expect(201);
        Wait.until("the home hears of the expiry", () -> total(home, "expired") == 6);
        region.refund("first", "ok").expect(201);
        region.refund("second", "ok").expect(201);
        settle(home);
        assertThat(home.funds()).isEqualTo("4/0");
        assertThat(money(EVER, "granted", "consumed", "refunded", "expired", "revoked", "reissued", "closing"))
                .containsExactly(300L, 100L, 100L, 60L, 200L, 0L, 40L);
        assertThat(money("from=" + Instant.now().plusSeconds(1) + "&to=2999-01-01T00:00:00Z", "opening"))
                .containsExactly(40L);
        assertReconciled(home);
    }

    @Test
    void everyCreditIsAccountedForAfterBothSpendThroughABadLinkAndKills() {
        buy("pay-1", 70, 999, "priority", 1);
        buy("pay-2", 130, 1_001);
        openBudget(home, "b", 100, 40);
        settle(home);
        List<Spender> spenders = List.of(new Spender(home, 1), new Spender(region, 2));
        spendDuring(spenders, () -> {
            Stream.of(EU, US).forEach(cell -> cell.repeater.repeat(true));
            for (Runnable fault : List.<Runnable>of(
                    () -> LINK.delay(200),
                    LINK::sever,
                    LINK::mend,
                    () -> LINK.cutAtAnswer("receipts"),
                    this::killBoth)) {
                grantAndTopUp();
                fault.run();
                spenders.forEach(RegionBudgetsIT::awaitMoreJobs);
            }
            home.write("budgets/b/close", "{}").expect(200);
            settle(home);
        });
        settle(home);

        long billed = spenders.stream().mapToLong(Spender::billed).sum();
        long debt = total(home, "debt");
        assertThat(spenders.get(1).billed()).isBetween(1L, 440L);
        assertThat(EU.repeater.repeats()).isPositive();
        assertThat(home.get("budgets/b").text("status")).isEqualTo("closed");
        assertThat(List.of(total(home, "budgeted"), total(home, "reserved"), total(region, "available")))
                .containsOnly(0L);
        assertThat(total(home, "captured") - total(home, "refunded"))
                .isEqualTo(billed)
                .isLessThanOrEqualTo(740);
        assertThat(total(home, "available") - debt).isEqualTo(700 - billed);
        assertThat(closed(home, EVER, "credits", "consumed") - closed(home, EVER, "credits", "refunded"))
                .isEqualTo(billed - debt);
        List<Long> cents = money(EVER, "consumed", "refunded", "closing");
        assertThat(cents.get(0) - cents.get(1) + cents.get(2)).isEqualTo(2_000);
        assertReconciled(home);
    }

    private void killBoth() {
        Stream.of(EU, US).forEach(cell -> cell.node().kill());
        Together.run(2, i -> (i == 0 ? EU : US).node().restart());
    }

    private static void awaitMoreJobs(Spender spender) {
        int goal = spender.jobs() + 10;
        Wait.until("a cell goes on spending", () -> spender.jobs() >= goal);
    }

    /** In one batch, so that the home's spender cannot take the credits first. */
    private void grantAndTopUp() {
        String id = UUID.randomUUID().toString();
        List<JsonNode> both = List.of(
                home.item("grants", id, Json.object("operation_id", id, "amount", 100)),
                home.item("budgets/b/top-up", id, Json.object("amount", 60)));
        assertThat(home.client().batch(both).number("results.1.status")).isEqualTo(200);
    }

    private static void spendDuring(List<Spender> spenders, Runnable faults) {
        AtomicBoolean over = new AtomicBoolean();
        Together.run(spenders.size() + 1, i -> {
            try {
                if (i == spenders.size()) {
                    faults.run();
                }
                while (i < spenders.size() && !over.get()) {
                    spenders.get(i).runOneJob();
                    Wait.millis(40);
                }
                return i;
            } finally {
                over.set(true);
            }
        });
    }

    @Test
    void reconciliationInEitherCellFindsCopiesThatDisagree() throws SQLException {
        home.grant("pay", 10).expect(201);
        openBudget(home, "b", 10, 0);
        settle(home);
        region.charge("job", 4).expect(201);
        settle(home);
        US.database.execute("update ledger.budget set copy = replace(copy, '[4,0,0,0]', '[3,0,0,0]') where account = '"
                + home.id() + "'");
        assertThat(EU.findings(home.id())).singleElement().asString().startsWith("budget_mismatch");
        assertThat(US.findings(home.id())).hasSize(2).allMatch(finding -> finding.startsWith("budget_mismatch"));

        String open = "/v1/findings?kind=budget_mismatch&status=open&account=" + home.id();
        LINK.sever();
        EU.findings(home.id());
        assertThat(EU.client.read(open).list("data"))
                .as("while the region cannot be asked")
                .hasSize(1);
        LINK.mend();
        US.database.execute("update ledger.budget set copy = replace(copy, '[3,0,0,0]', '[4,0,0,0]') where account = '"
                + home.id() + "'");
        assertReconciled(home);
        assertThat(EU.client.read(open).list("data")).isEmpty();
    }

    @Test
    void theWalkThroughShowsWhatTwoCellsDo() throws Exception {
        String shell = "LEDGER_ADMIN_KEY=%s EU_PID=%d US_PID=%d; trap 'kill -CONT $EU_PID $US_PID' EXIT"
                .formatted(Node.ADMIN_KEY, EU.node().pid(), US.node().pid());
        WalkThrough.check(
                "docs/regions.md",
                "console two-cells",
                shell,
                text -> text.replace("localhost:8081", "127.0.0.1:" + EU.port)
                        .replace("localhost:8082", "127.0.0.1:" + US.port));
    }

    @Test
    void spendingThatIsReportedAfterAForcedCloseIsANegativeExpiredInTheClose() {
        buy("brief", 50, 500);
        openBudget(home, "b", 30, 0);
        settle(home);
        LINK.sever();
        region.charge("there", 20).expect(201);
        home.write("budgets/b/force-close", "{}").expect(200);
        Wait.until(
                "the grant is about to expire",
                () -> home.write(
                                        "grants/brief/extend",
                                        Json.object(
                                                "expires_at",
                                                Instant.now().plusSeconds(1).toString()))
                                .status()
                        == 200);
        Wait.until("the grant expires", () -> total(home, "expired") == 50);
        String later = "from=" + Instant.now().plusMillis(1) + "&to=2999-01-01T00:00:00Z";

        LINK.mend();
        settle(home);
        assertThat(List.of(
                        total(home, "expired"),
                        total(home, "debt"),
                        home.get("grants/brief").number("expired")))
                .containsExactly(30L, 0L, 30L);
        assertThat(money(later, "opening", "consumed", "expired", "closing")).containsExactly(0L, 200L, -200L, 0L);
        assertReconciled(home);
    }

    /** The allowance started just under a day ago, so its first period ends within the test. */
    @Test
    void aBudgetHoldsAnAllowancesCreditsAtARenewalAndNothingIsSpendableTwice() {
        Instant renewal = Instant.now().plusSeconds(12);
        home.write(
                        "allowances",
                        Json.object(
                                "operation_id",
                                "plan",
                                "amount",
                                100,
                                "every",
                                "day",
                                "rollover_cap",
                                50,
                                "starts_at",
                                renewal.minus(Duration.ofDays(1)).toString()))
                .expect(201);
        openBudget(home, "b", 70, 0);
        settle(home);
        TwoCells.cut();
        region.charge("early", 10).expect(201);
        region.authorize("running", 20).expect(201);

        Wait.until("the allowance is renewed", () -> total(home, "granted") == 200);
        assertThat(List.of(total(home, "available"), total(home, "budgeted"), total(home, "expired")))
                .containsExactly(130L, 70L, 0L);
        region.charge("late", 1).expect(402, "insufficient_credits");
        region.capture("running", "amount", 15).expect(200);

        // Of the 45 that come back, the cap has room for 20.
        TwoCells.mend();
        settle(home);
        assertThat(Stream.of("available", "budgeted", "captured", "expired").map(name -> total(home, name)))
                .containsExactly(150L, 0L, 25L, 25L);
        assertThat(region.funds()).isEqualTo("0/0");
        assertReconciled(home);
    }
}
