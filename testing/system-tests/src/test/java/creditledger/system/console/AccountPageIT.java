package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.system.access.Credentials;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class AccountPageIT extends InBrowser {
    private static final String HISTORY = "[aria-label=History] ";

    @Test
    void itExplainsTheBalanceAndTellsEachJobAsOneLineThatAddsUp() {
        account.grant("pay", 40).expect(201);
        account.grant("promo", 10, "priority", 1, "category", "promotional").expect(201);
        account.authorize("a", 7).expect(201);
        account.authorize("b", 9).expect(201);
        account.capture("a", "amount", 5).expect(200);
        account.authorize("c", 8).expect(201);
        account.release("b").expect(200);
        account.charge("d", 99).expect(402);

        openAccount();

        tab.shows("37 available", "Granted 50 Used −5 On hold −8 Available 37");
        tab.shows("section[aria-label=Grants] a", List.of("promo", "pay"));
        tab.shows("[aria-label='Open holds'] a", List.of("c"));
        tab.shows(
                HISTORY + "button.text",
                List.of(
                        "Declined: needed 99, with only 37 available and 8 on hold",
                        "Held 9, released, 9 returned",
                        "Holding 8",
                        "Held 7, used 5, 2 returned",
                        "Granted 10 promotional credits",
                        "Granted 40 paid credits"));
        tab.shows(
                HISTORY + "td.number", List.of("0", "37", "0", "37", "−8", "37", "−5", "45", "+10", "50", "+40", "40"));
    }

    @Test
    void aJobThatBeganBeforeThePageAndLostItsGrantStillAddsUp() {
        account.grant("pay", 100).expect(201);
        account.authorize("long", 10).expect(201);
        IntStream.range(0, 45).forEach(n -> account.charge("job-" + n, 1).expect(201));
        account.revoke("pay").expect(200);
        account.capture("long", "amount", 6).expect(200);

        openAccount();

        tab.shows(
                "Held 10, used 6, 4 lost with a grant that had ended or been corrected long", "by admin −10 0",
                "taking 45 credits pay", "by admin −45 10");
        tab.click("Show more");
        tab.shows("by admin −1 99", "by admin +100 100");
    }

    @Test
    void itTellsOfPlansLimitsAndLabelsAndKeepsLabelsAsText() {
        Map<String, String> ann = Map.of("member", "<i>ann</i>");
        account.write("allowances", Json.object("operation_id", "plan", "amount", 30, "every", "year", "periods", 2))
                .expect(201);
        account.grant("pack", 20, "applies_to", Map.of("product", List.of("image", "video")))
                .expect(201);
        account.grant("later", 7, "starts_at", "2999-01-01T00:00:00Z").expect(201);
        account.write("limits/seat", Json.object("amount", 6, "every", "month", "per", "member"))
                .expect(200);
        account.authorize("a", 5, "labels", ann).expect(201);
        account.charge("b", 2, "labels", ann).expect(402);
        account.charge("c", 40).expect(402);
        account.write("allowances/plan/end", "").expect(200);

        openAccount();

        tab.shows(
                "45 available 20 of them can be used only with certain labels",
                "Granted 87 Not yet started −37 Used 0 On hold −5 Available 45",
                "member: <i>ann</i> −5 45");
        tab.shows(
                HISTORY + "button.text",
                List.of(
                        "Set the allowance to end with its period",
                        "Declined: needed 40, with only 6 that it could draw",
                        "Declined: needed 2, with only 1 left under the limit seat",
                        "Holding 5",
                        "Set a spending limit of 6 credits each month for each member",
                        "Granted 7 paid credits, to start later",
                        "Granted 20 paid credits, only for product: image or video",
                        "The grant started, with 30 credits",
                        "Started an allowance of 30 credits a year for 2 years"));
        tab.click("later");
        tab.shows("Status Scheduled Credits 7");
        tab.click("Revoke later");
        tab.shows("7 credits will be taken now, and the grant will end.");
    }

    @Test
    void itTellsOfDebtACreditLimitAndAFreezeInLinesThatAddUp() {
        account.grant("pay", 10).expect(201);
        account.write("credit-limit", Json.object("amount", 20)).expect(200);
        account.authorize("a", 18).expect(201);
        account.capture("a", "amount", 15).expect(200);
        account.revoke("pay", "amount", 2).expect(200);
        account.write("grants/pay/chargeback", "").expect(200);
        account.charge("b", 9).expect(402);
        account.charge("b", 1).expect(201);
        account.grant("more", 4).expect(201);
        account.write("freeze", "").expect(200);

        openAccount();

        tab.shows(
                "The account is frozen",
                "It owes 10 credits",
                "Its credit limit is 20",
                "Granted 14 Used −16 Revoked or charged back −8 Debt +10 On hold 0 Available 0");
        tab.shows(
                HISTORY + "button.text",
                List.of(
                        "Froze the account",
                        "Granted 4 paid credits, 4 taken off the debt",
                        "Charged 1, 1 added to the debt",
                        "Declined: needed 9, with only 7 to draw within the credit limit",
                        "Charged back 8 credits, 8 added to the debt",
                        "Corrected the grant, taking 0 credits, 2 more to be taken if they come back to it",
                        "Held 18, used 15, 3 taken off the debt",
                        "Set the credit limit to 20",
                        "Granted 10 paid credits"));
        tab.shows(HISTORY + "td.number.strong", List.of("−10", "−10", "−14", "−13", "−13", "−5", "−5", "10", "10"));
        tab.click("Charged 1, 1 added to the debt");
        tab.shows("Borrowed: 1", "14 owed");
    }

    @Test
    void anAwkwardIdIsFoundAndOpened() {
        String id = "顧客/../%41?#<b>😀" + UUID.randomUUID();
        client.account(id).grant(id, 5).expect(201);

        tab.open("/search?q=" + Client.escape(id));
        tab.shows("[aria-label='Operations and grants'] a", List.of(id, id));
        tab.run("document.querySelector(\"[aria-label='Operations and grants'] a\").click()");
        tab.shows("In the account " + id, "Left 5 of 5");
        tab.open("/accounts/%FF");
        tab.shows("No such page");
    }

    @Test
    void itFollowsTheAccountWithoutAReload() {
        openAccount();
        tab.shows("There is no account with this id");
        assertThat(tab.texts("main").get(0)).doesNotContain("available");

        account.grant("pay", 1_234).expect(201);

        tab.shows("1,234 available", "Granted 1,234 paid credits");
    }

    @Test
    void itSaysWhoActedAndWhenAndItsFiltersSurviveBackAndReload() {
        Account backend =
                client.as(Credentials.key(client, null, "grant", "authorize")).account(account.id());
        String granted = backend.grant("pay", 100, "expires_at", "2099-01-01T00:00:00Z")
                .expect(201)
                .text("recorded_at");
        IntStream.range(0, 7).forEach(n -> backend.authorize("job-" + n, 1).expect(201));
        tab.driver().executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Pacific/Kiritimati"));
        try {
            openAccount();
            tab.driver().navigate().refresh();
            tab.shows("[aria-label='Open holds'] a", List.of("job-0", "job-1", "job-2", "job-3", "job-4"));
            tab.shows("job-0 started", "by backend 93 of 100", "by backend +100 100");
            tab.click("Granted 100 paid credits");
            tab.shows("Deadline Jan 1, 2099, 14:00:00 (Pacific/Kiritimati)");
            tab.click("Close");

            LocalDate day = LocalDate.ofInstant(Instant.parse(granted), ZoneId.of("Pacific/Kiritimati"));
            DateTimeFormatter typed = DateTimeFormatter.ofPattern("MMddyyyy");
            tab.click("Grants");
            tab.fill("Through", typed.format(day.minusDays(1)));
            tab.shows("There is nothing in these days.");
            tab.fill("Through", typed.format(day));
            tab.fill("From", typed.format(day));
            tab.shows(HISTORY + "button.text", List.of("Granted 100 paid credits"));
            tab.fill("From", typed.format(day.plusDays(1)));
            tab.shows("There is nothing in these days.");

            tab.open("/overview");
            tab.driver().navigate().back();
            tab.shows("There is nothing in these days.");
            tab.driver().navigate().refresh();
            tab.shows("There is nothing in these days.");
            tab.shows(HISTORY + "[aria-pressed=true]", List.of("Grants"));
            assertThat(tab.field("Through").getDomProperty("value")).isEqualTo(day.toString());
        } finally {
            tab.driver().executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", ""));
        }
    }

    @Test
    void theIdsThatTheLedgerMakesHavePagesToo() {
        for (String id : List.of("_refund.7", "_budget.us-1.2", "_allowance." + "w".repeat(128) + ".12", "_debt")) {
            tab.open("/accounts/" + account.id() + "/operations/" + id);

            tab.shows(id, "The account has nothing under this id.");
        }
    }

    @Test
    void aCallersTextStaysText() {
        String markup = "<img src=x onerror=alert(1)><b>bold</b>";
        account.grant("pay", 5, "reason", markup, "metadata", Map.of("<i>", markup))
                .expect(201);

        openAccount();
        tab.click("Granted 5 paid credits");

        tab.shows("Reason " + markup, "<i>: " + markup);
        assertThat(tab.texts("img, b, i")).isEmpty();
        assertThatThrownBy(() -> tab.run("document.body.innerHTML = '<b></b>'")).hasMessageContaining("TrustedHTML");
        assertThat(browserLog()).allMatch(message -> message.contains("TrustedHTML"));
    }

    @Test
    void theKeyboardAloneFindsAnOperationAndReleasesIt() {
        String job = "job+|@:" + UUID.randomUUID();
        account.grant("pay", 10).expect(201);
        account.authorize(job, 7).expect(201);

        tab.press("/", job, Keys.ENTER);
        tab.shows(account.id());
        tab.press(Keys.TAB, Keys.TAB, Keys.ENTER);
        tab.shows("Status Held", "Held 7");
        tab.press(Keys.TAB, Keys.TAB, Keys.ENTER, "Stuck", Keys.ENTER);

        tab.shows("Status Released");
        assertThat(account.funds()).isEqualTo("10/0");
    }

    @Test
    void noPageIsWiderThanAPhoneEvenWithTheLongestIdsAndAmounts() {
        String id = "w".repeat(128);
        client.account(id)
                .grant(id, (1L << 53) - 1, "reason", "x".repeat(1_000))
                .expect(201);
        Map<String, String> labels = Map.of("k".repeat(40), id);
        client.account(id).authorize(id, 1L << 52, "labels", labels).expect(201);
        client.account(id).charge("job", 1L << 51, "labels", labels).expect(201);
        client.account(id)
                .write("limits/" + id, Json.object("amount", 1L << 52, "every", "day"))
                .expect(200);
        List<String> pages = List.of(
                "/accounts",
                "/accounts/" + id,
                "/accounts/" + id + "/operations/" + id,
                "/accounts/" + id + "/usage?by=" + "k".repeat(40),
                "/search?q=" + id,
                "/overview",
                "/month-end",
                "/reconciliation",
                "/parked-events",
                "/webhooks",
                "/keys",
                "/import");

        tab.driver()
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
            for (String page : pages) {
                tab.open(page);
                assertThat((Long) tab.run("return document.documentElement.scrollWidth"))
                        .as(page)
                        .isBetween(300L, 360L);
            }
        } finally {
            tab.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}
