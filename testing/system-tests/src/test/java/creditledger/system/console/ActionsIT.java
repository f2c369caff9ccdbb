package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionsIT extends InBrowser {
    private static final String FORECAST = ".forecast li";

    @Test
    void aFirstGrantSaysThatItMakesTheAccountAndADoubleClickGrantsOnce() {
        openAccount();
        tab.shows("There is no account with this id");
        tab.click("Grant credits");
        tab.shows("There is no account " + account.id() + " yet, so this makes a new one");
        tab.fill("Credits", "250");
        tab.fill("Price", "19.9");
        tab.fill("Currency", "usd");
        tab.shows("250 promotional credits will be granted, for $19.90");
        tab.doubleClick("Grant");

        tab.shows("250 available");
        assertThat(account.entries())
                .singleElement()
                .extracting(entry -> entry.at("/grant/price"))
                .hasToString("{\"amount\":1990,\"currency\":\"USD\"}");
    }

    @Test
    void aFormWhoseAnswerWasLostCanBeSentAgainAndActsOnce() {
        account.grant("pay", 100).expect(201);
        openAccount();
        tab.run("""
                const real = fetch;
                window.fetch = async (url, options) => {
                  const response = await real(url, options);
                  if (!options.headers['Idempotency-Key']) return response;
                  window.fetch = real;
                  throw new TypeError('The connection was lost');
                };
                """);

        tab.click("Correct pay");
        tab.fill("Credits to take", "30\n");
        tab.shows("The ledger did not answer", "Sending it again cannot make it act twice");
        tab.fill("Credits to take", "31\n");
        tab.shows("This form was already sent");
        tab.fill("Credits to take", "30\n");

        tab.shows("#toasts p", List.of("Corrected the grant, taking 30 credits"));
        assertThat(account.funds()).isEqualTo("70/0");
    }

    @Test
    void aRefundIsCheckedInItsFormAndLeavesNoDecline() {
        account.grant("pay", 100).expect(201);
        account.charge("job", 20).expect(201);
        tab.open("/accounts/" + account.id() + "/operations/job");

        tab.click("Refund job");
        tab.shows("The 20 credits will be available again.");
        tab.fill("Approval", "#4821");
        tab.fill("Approved by", "  \n");
        assertThat(tab.field("Approved by").getDomProperty("validationMessage")).isEqualTo("Fill in this field.");
        tab.fill("Approved by", "support");
        tab.fill("Credits", "21\n");
        assertThat(tab.field("Credits").getDomProperty("validationMessage")).isEqualTo("It must be at most 20.");
        account.refund("job", "elsewhere", "amount", 3).expect(201);
        tab.fill("Credits", "20\n");
        tab.shows("It was not sent. That is more than is left to refund.");
        tab.fill("Credits", "15\n");

        tab.shows("Used 20 Refunded 18");
        assertThat(account.get("entries").text("data.0.approval.id")).isEqualTo("#4821");
        assertThat(account.entries()).hasSize(4);
    }

    @Test
    void aReleaseAndARefundSayWhatWillBecomeOfCreditsWhoseGrantHasEnded() {
        account.write("allowances", Json.object("operation_id", "plan", "amount", 30, "every", "month"))
                .expect(201);
        account.grant("pay", 50).expect(201);
        account.write("credit-limit", Json.object("amount", 100)).expect(200);
        account.charge("done", 10).expect(201);
        account.authorize("job", 80).expect(201);
        account.write("allowances/plan/end", Json.object("when", "now")).expect(200);
        openAccount();

        tab.click("Correct pay");
        tab.fill("Credits to take", "15");
        tab.shows("0 credits will be taken now, and the grant will go on. 15 credits more will be taken as");
        tab.click("Correct");
        tab.shows("Corrected the grant");
        tab.click("Release job");
        tab.shows(
                FORECAST,
                List.of(
                        "35 of the 80 credits will be available again.",
                        "20 credits will be lost, because the grant or its period has ended.",
                        "15 credits will be lost, because the grant was revoked or corrected.",
                        "10 credits that the account had borrowed will cancel debt.",
                        "The available credits will go from 0 to 35.",
                        "The debt will go from 10 to 0."));
        account.revoke("pay").expect(200);
        tab.shows("None of the 80 credits will be available again.");
        tab.click("Release");
        tab.shows("Nothing is on hold.");
        assertThat(account.funds()).isEqualTo("0/0");

        tab.click("done");
        tab.click("Refund done");
        tab.shows("10 credits of an expired grant will come as a new grant, which will expire on");
        tab.fill("Approval", "ticket");
        tab.fill("Approved by", "support\n");
        tab.shows("Refunded 10, 10 as a new grant");
        tab.open("/accounts/" + account.id() + "/operations/"
                + account.get("spending-order").text("data.0.grant_id"));
        tab.shows("Left 10 of 10", "Made by", "Refunded 10, 10 as a new grant done", "by admin");
        assertThat(tab.texts("main").get(0)).doesNotContain("nothing under this id");
    }

    @Test
    void aReleaseLeavesALaterHoldOfTheSameJobAlone() {
        account.grant("pay", 100).expect(201);
        account.authorize("job", 5).expect(201);
        openAccount();
        tab.click("Release job");
        account.release("job").expect(200);
        account.authorize("job", 9).expect(201);

        tab.click("Release");

        tab.shows("It was not sent. This hold has ended, and the job has a new one.");
        assertThat(account.funds()).isEqualTo("91/9");
    }

    @Test
    void anAmountWithASeparatorIsNotSent() {
        openAccount();
        tab.click("Grant credits");
        tab.fill("Credits", "1.000\n");
        assertThat(tab.field("Credits").getDomProperty("validationMessage")).isNotEmpty();
        tab.fill("Credits", "1000\n");

        tab.shows("1,000 available");
    }
}
