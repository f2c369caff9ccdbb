package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Node;
import creditledger.system.faults.regions.TwoCells;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CellsPageIT extends InBrowser {
    @Test
    void aLedgerWithoutCellsSaysSo() {
        tab.click("Cells");

        tab.shows("This ledger is not one of several cells");
    }

    @Test
    void thePageFollowsTheLinkAndTheBudgetsThroughACut() {
        Account home = TwoCells.atHome();
        home.grant("pay", 100).expect(201);
        TwoCells.openBudget(home, "first", 30, 5);
        TwoCells.settle(home);
        Tab eu = new Tab(tab.driver(), TwoCells.EU.node().url() + "/console");
        eu.signIn(Node.ADMIN_KEY);
        eu.click("Cells");
        eu.shows("Links from this cell, eu", "us Up", "us-… in us");

        TwoCells.cut();
        try {
            TwoCells.inRegion(home).charge("job", 12).expect(201);
            TwoCells.openBudget(home, "second", 7, 0);
            eu.click("Undelivered");
            eu.shows("us Down It last answered", "1 budget since", home.id() + " second", "Undelivered 7 0 0 7");
            assertThat(eu.texts("tbody tr")).noneMatch(row -> row.contains(home.id() + " first"));
        } finally {
            TwoCells.mend();
        }

        eu.shows("us Up", "0 budgets", "There is no such budget.");
        TwoCells.settle(home);
        home.write("budgets/second/close", "{}").expect(200);
        TwoCells.settle(home);
        Client region = TwoCells.US.node().client();
        Tab.eventually(() -> {
            assertThat(budgetsOf(home, home.client(), "status=open")).containsExactly("first 12");
            assertThat(budgetsOf(home, region, "status=closed")).containsExactly("second 0");
        });
        Answer first = region.read("/v1/budgets?limit=1");
        assertThat(region.read("/v1/budgets?limit=1&cursor=" + first.text("next_cursor"))
                        .at("data.0"))
                .isEqualTo(region.read("/v1/budgets?limit=2").at("data.1"));
    }

    private static Stream<String> budgetsOf(Account account, Client cell, String filter) {
        return cell.walk("/v1/budgets?" + filter).stream()
                .filter(budget -> budget.path("account").asString().equals(account.id()))
                .map(budget -> budget.path("budget_id").asString() + " " + budget.path("spent"));
    }
}
