package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Staff run an account's plans, limits, credit and disputes. */
class TermsIT extends InBrowser {
    private static final String FORECAST = ".forecast li";

    @Test
    void anAllowanceIsStartedChangedAndEnded() {
        openAccount();
        tab.shows("There is no account with this id");
        tab.click("Start an allowance");
        tab.fill("Credits each period", "500");
        tab.fill("Carry over", "100");
        tab.fill("Price", "20");
        tab.fill("Currency", "USD");
        tab.shows("will get 500 credits a month, 100 may carry over, for $20.00 a period", "make the new account");
        tab.fill("Id", "pro\n");
        tab.shows("500 available", "500 credits a month Renews in", "$20.00 a month");

        tab.click("Change pro");
        tab.fill("Credits each period", "900");
        tab.shows("From its next period the account will get 900 credits a month", "will stay at 500");
        tab.click("Change");
        tab.shows("with 900 credits and up to 100 to carry over");

        tab.click("End pro");
        tab.shows("nothing is taken before then");
        tab.click("End");
        tab.shows("500 credits a month Ends in");

        account.write("allowances", Json.object("operation_id", "year", "amount", 30, "every", "month", "periods", 12))
                .expect(201);
        tab.click("End year");
        tab.field("When").sendKeys("Now");
        tab.shows(
                FORECAST,
                List.of(
                        "The allowance will end now.",
                        "30 credits will expire.",
                        "330 credits of later periods will be revoked.",
                        "The available credits will go from 530 to 500."));
        tab.click("End");
        tab.shows("500 available", "Ended the allowance at once");
        tab.open("/accounts/" + account.id() + "/operations/_allowance.year.7");
        tab.shows("Status Revoked", "Made by", "Started an allowance of 30 credits a month for 12 months");
    }

    @Test
    void limitsAreSetLookedUpChangedAndRemoved() {
        account.grant("pay", 100).expect(201);
        account.write("limits/cap", Json.object("amount", 50, "every", "month")).expect(200);
        openAccount();
        tab.shows("50 0 used");

        tab.click("Set a limit");
        tab.fill("Id", "cap");
        tab.shows("This replaces the limit of 50 credits each month");
        tab.fill("Id", "seat");
        tab.fill("For each", "member");
        tab.fill("Only for", "model: large, huge");
        tab.fill("Credits", "20\n");
        tab.shows("20 credits each month for each member, only for model: huge or large seat");
        account.charge("job", 15, "labels", Map.of("member", "ann", "model", "large"))
                .expect(201);
        tab.shows("35 15 used");

        tab.click("Change seat");
        tab.fill("Credits", "22");
        tab.shows("The limit will be 22 credits", "What it has counted so far is kept.");
        tab.click("Change");
        tab.shows("Set a spending limit of 22");
        tab.click("Look up seat");
        tab.fill("Member", "ann\n");
        tab.shows("member: ann has used 15, and has 7 left.");
        tab.click("Close");

        tab.click("Remove cap");
        tab.click("Remove");
        tab.shows("Removed the spending limit");
        assertThat(account.get("limits").list("data")).hasSize(1);
    }

    @Test
    void aDisputeIsFrozenChargedBackAndGivenCredit() {
        account.grant("pay", 100).expect(201);
        account.grant("promo", 20, "priority", 99).expect(201);
        account.charge("job", 70).expect(201);
        openAccount();

        tab.click("Freeze");
        tab.click("Freeze");
        tab.shows("The account is frozen");
        tab.click("pay");
        tab.click("Charge back pay");
        tab.shows(
                FORECAST,
                List.of(
                        "100 credits will be charged back.",
                        "30 credits will be taken from what is left of the grant.",
                        "70 credits that it has held or spent will become debt.",
                        "20 credits will go to repay debt.",
                        "The available credits will go from 50 to 0.",
                        "The debt will go from 0 to 50.",
                        "The account stays frozen."));
        tab.click("Charge back");
        tab.shows("Taken back 100");

        tab.click("Charge back pay");
        tab.fill("Credits", "1\n");
        tab.shows("It was not sent. That is more than is left of the grant to charge back.");

        openAccount();
        tab.click("Set the credit limit");
        tab.fill("Credits", "40");
        tab.shows("Its debt is above that");
        tab.click("Set");
        tab.shows("It owes 50 credits", "Its credit limit is 40");
        tab.click("Unfreeze");
        tab.click("Unfreeze");
        tab.shows("Unfroze the account");
        assertThat(account.get("entries?type=declined").list("data")).isEmpty();
    }

    @Test
    void aGrantIsGivenAStartAndARestrictionAndIsExtended() {
        account.grant("pay", 1).expect(201);
        openAccount();

        tab.click("Grant credits");
        tab.fill("Credits", "40");
        tab.fill("Starts", "03012098");
        tab.fill("Only for", "Product");
        assertThat(tab.field("Only for").getDomProperty("validationMessage")).startsWith("Write a label");
        tab.fill("Only for", "product: video, image; member: ann");
        tab.fill("Expires", "02012098");
        tab.shows("A grant must expire after it starts.");
        tab.fill("Expires", "04012098");
        tab.shows("The grant will start on Mar 1, 2098, 00:00:00");
        tab.fill("Id", "later\n");
        tab.shows("40 more will start later");
        tab.click("Not yet started");
        tab.shows("later starts Mar 1, 2098", "only for member: ann, product: image or video", "40 of 40");

        tab.click("later");
        tab.click("Extend later");
        tab.click("Extend");
        tab.shows("dialog [role=alert]", List.of("Choose either a date or never."));
        tab.fill("Expires", "05012099\n");
        tab.shows("Expiry May 2, 2099, 00:00");
        tab.click("Extend later");
        tab.field("Never expires").click();
        tab.shows("The grant will never expire.");
        tab.click("Extend");
        tab.shows("Expiry Never");
    }
}
