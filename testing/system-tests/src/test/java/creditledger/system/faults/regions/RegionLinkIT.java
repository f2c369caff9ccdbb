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
import creditledger.harness.Json;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RegionLinkIT {
    private final Account home = atHome();
    private final Account region = inRegion(home);

    @BeforeEach
    void open() {
        home.grant("pay", 100).expect(201);
        openBudget(home, "b", 50, 0);
        settle(home);
    }

    @AfterEach
    void mend() {
        TwoCells.mend();
    }

    @Test
    void aRegionFollowsAFreezeAndALateMessageDoesNotUndoIt() {
        Runnable beforeTheFreeze = US.repeater.lastCopies();
        home.write("freeze", "{}").expect(200);
        settle(home);
        beforeTheFreeze.run();
        region.charge("job", 1).expect(409, "account_frozen");
        assertThat(List.of(home.funds(), region.funds())).containsOnly("50/0");

        home.write("unfreeze", "{}").expect(200);
        settle(home);
        region.charge("job", 1).expect(201);
        settle(home);
        assertReconciled(home);
    }

    @Test
    void anIdThatWasBilledInBothCellsIsRefundedOnceAndOnlyWhenItsFindingIsRepaired() {
        home.charge("job", 7).expect(201);
        region.charge("job", 7).expect(201);
        region.charge("other", 1).expect(201);
        settle(home);
        for (Cell cell : List.of(EU, US)) {
            assertThat(cell.findingsOf(
                            cell.client.post("/v1/reconciliations", Json.object("account", home.id(), "repair", true))))
                    .singleElement()
                    .asString()
                    .startsWith("billed_twice");
        }
        assertThat(List.of(total(home, "refunded"), total(region, "refunded"))).containsOnly(0L);

        for (Cell cell : List.of(US, EU)) {
            long finding = cell.client
                    .read("/v1/findings?kind=billed_twice&account=" + home.id())
                    .number("data.0.id");
            cell.findingsOf(cell.client.post("/v1/findings/" + finding + "/repair", "{}"));
        }
        settle(home);
        assertThat(total(home, "captured") - total(home, "refunded")).isEqualTo(8);
        assertThat(region.funds()).isEqualTo("49/0");
        assertReconciled(home);
    }

    @Test
    void anIncrementalRunFindsADoubleBillingInTheCellThatBilledSecondUntilItIsRepaired() {
        home.charge("job", 7).expect(201);
        assertThat(incrementalFindings(EU)).isEmpty();
        region.charge("job", 7).expect(201);
        settle(home);

        assertThat(incrementalFindings(EU)).isEmpty();
        for (int run = 0; run < 2; run++) {
            assertThat(incrementalFindings(US)).singleElement().asString().startsWith("billed_twice");
        }
        assertThat(EU.findingsOf(EU.client.post("/v1/reconciliations", Json.object("account", home.id()))))
                .isEqualTo(incrementalFindings(EU))
                .hasSize(1);
    }

    /** Two repairs at once each hide the id from the other cell, so both findings go and nothing is refunded. */
    @Test
    void anIncrementalRunReopensADoubleBillingThatWasClosedWithoutARefund() throws SQLException {
        home.charge("job", 7).expect(201);
        region.charge("job", 7).expect(201);
        settle(home);
        assertThat(incrementalFindings(US)).hasSize(1);
        assertThat(US.database.number("select sequence from ledger.billing_check where account = ?", home.id()))
                .isEqualTo(region.balance().number("sequence"));

        US.database.execute(
                "update ledger.finding set standing = false, status = 'gone' where account = '" + home.id() + "'");

        assertThat(incrementalFindings(US)).singleElement().asString().startsWith("billed_twice");
    }

    @Test
    void anEntryThatCannotBeReadIsABrokenChainAndFailsNoRun() throws SQLException {
        home.charge("job", 7).expect(201);
        home.charge("later", 1).expect(201);
        settle(home);
        home.get("entries").expect(200);
        String edit = "set session_replication_role = replica; update ledger.event set payload = %s where sequence = 3"
                + " and account = '" + home.id() + "'";
        EU.database.execute(edit.formatted("'?' || payload"));
        try {
            assertThat(EU.findings(home.id())).containsExactly("broken_chain: Entry 3 cannot be read");
        } finally {
            EU.database.execute(edit.formatted("substr(payload, 2)"));
        }
    }

    private List<String> incrementalFindings(Cell cell) {
        return cell.findingsOf(
                cell.client.post("/v1/reconciliations", Json.object("account", home.id(), "incremental", true)));
    }

    @Test
    void aCopyThatEitherCellCannotReadHoldsUpNoOther() throws SQLException {
        Account unreadable = atHome();
        Account refused = atHome();
        TwoCells.cut();
        for (Account account : List.of(unreadable, refused)) {
            account.grant("pay", 5).expect(201);
            openBudget(account, "b", 5, 0);
        }
        home.write("budgets/b/top-up", Json.object("amount", 10)).expect(200);
        Wait.until(
                "the copies are stored",
                () -> EU.database.number(
                                "select count(*) from ledger.budget where account in (?, ?, ?) and due_at is not null",
                                home.id(),
                                unreadable.id(),
                                refused.id())
                        == 3);
        String damage = "update ledger.budget set copy = %s where account = '%s';";
        // The home can read a time in the year 31 million, and the region refuses the whole message for it.
        String edit = "replace(copy, '%s', '%s')";
        String sound = "\"usage\"";
        String broken = "\"expires_at\":999999999999999999,\"usage\"";
        EU.database.execute(
                damage.formatted("'{'", unreadable.id()) + damage.formatted(edit.formatted(sound, broken), refused.id())
                        + "update ledger.budget set due_at = now() where due_at is not null");

        TwoCells.mend();
        settle(home);
        settle(unreadable);
        assertThat(List.of(region.funds(), inRegion(unreadable).funds())).containsExactly("60/0", "5/0");
        inRegion(refused).get("balance").expect(421);
        EU.database.execute(damage.formatted(edit.formatted(broken, sound), refused.id()));
        settle(refused);
    }

    @Test
    void aCellsOwnKeySpeaksForItAloneAndAMessageOfAnEarlierReleaseIsNotTaken() {
        JsonNode budget =
                Json.object("id", "old", "region", "us", "status", "open", "report_sequence", 0, "lots", List.of());
        List<JsonNode> notices =
                List.of(Json.object("account", home.id(), "budget", budget, "revoked_grants", List.of()));
        US.client
                .as(Cell.LINK_KEY)
                .post("/v1/link/budgets", Json.object("from", "eu", "notices", notices))
                .expect(403, "forbidden");
        EU.client
                .as(Cell.EU_KEY)
                .post("/v1/link/budgets", Json.object("from", "us", "notices", notices))
                .expect(403, "forbidden");
        assertThat(US.client
                        .as(Cell.EU_KEY)
                        .post("/v1/link/budgets", Json.object("from", "eu", "notices", notices))
                        .expect(200)
                        .text("receipts.0.refusal"))
                .contains("earlier release");
        US.client.as(Cell.EU_KEY).account(home.id()).get("balance").expect(403, "forbidden");
    }

    @Test
    void anOperationKeepsItsLabelsInARegionWhichGetsNoRestrictedCreditsAndNoLimit() {
        JsonNode labels = Json.object("product", "image");
        home.grant("images", 500, "applies_to", Json.object("product", List.of("image")))
                .expect(201);
        home.write("budgets/b/top-up", Json.object("amount", 51)).expect(402, "insufficient_credits");
        JsonNode limit = Json.object("amount", 5, "every", "day");
        home.write("limits/daily", limit).expect(409, "limits_and_budgets");
        region.write("limits/daily", limit).expect(421, "wrong_cell");

        region.authorize("job", 9, "labels", labels).expect(201);
        assertThat(region.capture("job", "amount", 7).expect(200).at("labels")).isEqualTo(labels);
        assertThat(region.refund("job", "ok", "amount", 2).expect(201).at("labels"))
                .isEqualTo(labels);
        settle(home);
        assertThat(total(home, "captured") - total(home, "refunded")).isEqualTo(5);
        assertThat(total(home, "restricted")).isEqualTo(500);
        assertReconciled(home);
    }
}
