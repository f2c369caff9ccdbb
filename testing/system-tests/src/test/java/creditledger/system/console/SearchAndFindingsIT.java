package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Maintenance;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SearchAndFindingsIT extends InBrowser {
    private static final String ACCOUNTS = "[aria-label='Accounts'] a";

    @Test
    void aPartOfAnIdFindsAccountsAndParkedEventsAndIsNeverOfferedAsAnAccount() {
        String part = account.id().substring(2).toUpperCase(Locale.ROOT);
        account.grant("pay", 1).expect(201);
        report("Sought", "completed");

        tab.open("/search?q=" + part);
        tab.shows(ACCOUNTS, List.of(account.id()));
        tab.shows("Sought completed");
        assertThat(tab.texts("main a")).doesNotContain(part);
        tab.open("/search?q=" + account.id());
        tab.shows("Exactly this id: " + account.id());
        tab.open("/search?q=" + part + "x");
        tab.shows("No account's id contains", "No parked event has");

        tab.click("New account");
        tab.fill("Account", account.id() + Keys.ENTER);
        tab.shows("exists already");
        tab.fill("Account", "new-" + account.id() + Keys.ENTER);
        tab.shows("h1", List.of("new-" + account.id()));

        tab.open("/parked-events");
        tab.fill("Account, operation or event", "OUGHT" + Keys.ENTER);
        tab.click("Dismiss event-Sought");
        tab.shows("will not be billed");
        tab.click("Dismiss");
        tab.shows("No parked event has “OUGHT” in an id.");
        tab.click("Dismissed");
        tab.open("/accounts");
        tab.driver().navigate().back();
        tab.shows("Sought completed", "by admin");
        tab.driver().navigate().refresh();
        tab.shows("Sought completed", "by admin");
        assertThat(tab.field("Account, operation or event").getDomProperty("value"))
                .isEqualTo("OUGHT");
    }

    @Test
    void aMistypedAccountIsNeverCalledSoundAndEachDialogSaysWhatItWillDo() {
        String mistyped = account.id().substring(1);
        account.grant("pay", 10).expect(201);
        account.charge("wasted", 7).expect(201);
        report("wasted", "failed");

        tab.open("/reconciliation/"
                + new Maintenance(client).reconcile("account", mistyped).text("id"));
        tab.shows("Nothing checked", "there was no account " + mistyped);
        assertThat(tab.texts("main").get(0)).doesNotContain("found nothing", "Findings");

        tab.open("/reconciliation");
        tab.shows("Nothing checked");
        tab.click("Start a run");
        tab.shows("This checks every account", "It changes nothing");
        tab.field("Repair what it finds").click();
        tab.shows("without asking, which can refund and charge");
        tab.field("Repair what it finds").click();
        tab.fill("Account", mistyped + Keys.ENTER);
        tab.shows("No account has the id " + mistyped + ". Do you mean " + account.id() + "?");
        tab.fill("Account", account.id() + Keys.ENTER);
        tab.shows("Status Done", "Charged but failed");

        tab.click("Repair");
        long finding = client.get("/v1/findings?account=" + account.id()).number("data.0.id");
        client.post("/v1/findings/" + finding + "/dismiss", "{\"reason\": \"It was delivered\"}")
                .expect(200);
        tab.click("Repair");
        tab.shows("This finding is no longer open, so nothing was done.");
        tab.click("Cancel");
        assertThat(account.funds()).isEqualTo("3/0");

        tab.open("/reconciliation");
        tab.click("Dismissed");
        tab.driver().navigate().refresh();
        tab.shows("It was delivered");
    }
}
