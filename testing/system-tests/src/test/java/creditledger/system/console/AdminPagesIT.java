package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class AdminPagesIT extends InBrowser {
    @Test
    void theOverviewAndTheMonthEndShowWhatWasSpent() {
        account.grant("pay", 8_000_000, "price", Json.object("amount", 12_345, "currency", "KWD"))
                .expect(201);
        account.charge("job", 7_654_321).expect(201);
        client.read("/v1/accounts");

        tab.click("1 hour");
        tab.shows(account.id() + " 7,654,321");
        tab.open("/month-end");
        tab.field("Month").sendKeys(Keys.HOME);

        tab.shows("provisional", "12.345");
    }

    @Test
    void aRunFindsAFailedJobThatWasChargedAndItsRepairRefundsIt() {
        account.grant("pay", 10).expect(201);
        account.charge("job", 7).expect(201);
        report("job", "failed");

        tab.open("/reconciliation");
        tab.click("Start a run");
        tab.fill("Account", account.id() + "\n");
        tab.shows("Status Done", "Charged but failed");
        tab.click("Repair");
        tab.shows("refunds 7 credits");
        tab.click("Repair");

        tab.shows("Repaired");
        assertThat(account.funds()).isEqualTo("10/0");
    }

    @Test
    void aParkedEventIsShownAndCanBeDismissed() {
        report("stray", "completed");

        tab.open("/parked-events");
        tab.shows("stray completed");
        tab.click("Dismiss event-stray");
        tab.click("Dismiss");

        tab.shows("No event is parked.");
    }

    @Test
    void aWebhookIsMadeOnceAndItsFailuresAppearByThemselvesInPlainWords() {
        String url;
        try (Receiver stopped = new Receiver(delivery -> 200)) {
            url = stopped.url();
        }
        tab.open("/webhooks");
        tab.click("Add a webhook");
        tab.fill("URL", url.replace("//", "//me:secret@") + Keys.ENTER);
        assertThat(tab.field("URL").getDomProperty("validationMessage")).contains("no user or password");
        tab.fill("URL", url);
        clickTwiceLosingTheFirstAnswer("Add");
        assertThat(secret()).startsWith("whsec_");
        assertThat(client.walk("/v1/webhooks")).hasSize(1);
        tab.click("New secret for " + url);
        clickTwiceLosingTheFirstAnswer("Make it");
        assertThat(tab.run("return lostAnswer")).asString().contains('"' + secret() + '"');

        tab.shows("Nothing failing now");
        account.grant("pay", 1).expect(201);
        tab.shows("Failing for 1 account");
        tab.click(url);
        tab.shows(account.id() + ", entry 1 No connection could be made");
        tab.click("Retry now");
        tab.click("Retry");
        tab.shows("Trying again for 1 account");

        tab.open("/webhooks");
        tab.click("Delete " + url);
        clickTwiceLosingTheFirstAnswer("Delete");
        tab.shows("#toasts p", List.of("Deleted"));
        tab.shows("There is no webhook yet.");
    }

    @Test
    void sendingAgainSaysWhatIsSkippedOrRepeatedAndThatAPauseHoldsItUp() {
        AtomicInteger status = new AtomicInteger(410);
        Queue<Integer> accepted = new ConcurrentLinkedQueue<>();
        try (Receiver gone = new Receiver(delivery -> {
            if (status.get() == 200) {
                accepted.add(delivery.json().at("/data/sequence").asInt());
            }
            return status.get();
        })) {
            String id = client.post("/v1/webhooks", Json.object("url", gone.url()))
                    .expect(201)
                    .text("id");
            Stream.of("a", "b", "c").forEach(grant -> account.grant(grant, 1).expect(201));
            tab.open("/webhooks/" + id);
            tab.shows("Paused, because the endpoint answered 410");
            tab.fill("Account", account.id());
            tab.fill("From entry", "4\n");
            tab.shows("The last entry of " + account.id() + " is number 3.");
            tab.fill("From entry", "3\n");
            tab.shows("This skips entries 1 to 2, which the endpoint has not accepted", "The webhook is paused");
            clickTwiceLosingTheFirstAnswer("Skip entries 1 to 2");
            tab.shows("are past entry 2");

            status.set(200);
            tab.click("Resume " + gone.url());
            tab.click("Resume");
            Tab.eventually(() -> assertThat(client.read("/v1/webhooks/" + id + "/progress?account=" + account.id())
                            .number("next_sequence"))
                    .isEqualTo(4));
            tab.shows("No delivery is failing.", "Nothing failing now");
            tab.fill("From entry", "2\n");
            tab.shows("This sends entries 2 to 3", "Nothing is skipped.");
            tab.click("Send");
            Tab.eventually(() -> assertThat(accepted).containsExactly(3, 2, 3));
            client.delete("/v1/webhooks/" + id).expect(204);
        }
    }

    @Test
    void aKeyIsMadeOnceThoughItsAnswerIsLostAndCanBeDeleted() {
        tab.open("/keys");
        tab.click("Make a key");
        tab.fill("Name", "Admin\n");
        assertThat(tab.field("Name").getDomProperty("validationMessage")).contains("for its own use");
        tab.fill("Name", "refunds\n");
        tab.shows("Choose at least one scope.");
        tab.field("Refund").click();
        loseTheNextAnswer();
        tab.click("Make it");
        tab.shows("The ledger did not answer");
        tab.fill("Name", "refunds 2\n");
        tab.shows("This form was already sent");
        tab.fill("Name", "refunds\n");
        Client holder = client.as(secret());
        assertThat(holder.get("/v1/me").text("scopes.0")).isEqualTo("refund");
        assertThat(client.walk("/v1/keys"))
                .filteredOn(key -> key.path("name").asString().startsWith("refunds"))
                .hasSize(1);

        tab.click("Delete refunds");
        clickTwiceLosingTheFirstAnswer("Delete");

        tab.shows("#toasts p", List.of("Deleted refunds"));
        tab.shows("Deleted refunds by admin");
        holder.get("/v1/me").expect(401);
    }

    @Test
    void anImportGrantsTheFileThatWasLastChosenAndPreviewed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("balances.csv");
        tab.open("/import");
        choose(save(file, "many"));
        tab.click("Preview");
        tab.shows("The file has 1 fault", "Line 2: amount");

        save(file, "5000");
        tab.click("Preview");
        tab.shows("balances.csv has been saved or moved since you chose it. Choose it again.");
        choose(file);
        tab.click("Preview");
        tab.shows(
                "To grant 1 row Credits 5,000 Accounts 1 New accounts 1 Sold for $19.90", "Skipped for being 0 1 row");

        choose(save(file, "0.50"));
        tab.shows("main section", List.of());
        tab.fill("Decimals", "2");
        tab.field("Time zone").sendKeys("Asia/Tokyo");
        tab.click("Preview");
        tab.shows("Credits 50 Accounts", "2 " + account.id() + " opening-balance");
        assertThat(account.funds()).isEqualTo("0/0");
        save(file, "7");
        tab.click("Grant 1 row");
        tab.shows("This grants 50 credits to 1 account");
        clickTwiceLosingTheFirstAnswer("Grant");

        tab.shows("The file has been imported. Granted 1 row Credits 50");
        assertThat(account.funds()).isEqualTo("50/0");
        assertThat(account.get("grants/opening-balance").text("expires_at")).startsWith("2135-01-01T15:00");
    }

    /** A browser tells a save by the file's time, which two quick ones could share. */
    private Path save(Path file, String amount) throws IOException {
        long before = Files.exists(file) ? Files.getLastModifiedTime(file).toMillis() : 0;
        Files.writeString(file, """
                account,amount,expires_at,price_amount,price_currency
                %s,%s,2135-01-01,1990,USD
                idle,0,,,
                """.formatted(account.id(), amount));
        return Files.setLastModifiedTime(file, FileTime.fromMillis(before + 60_000));
    }

    /** Unlike {@link Tab#fill}, this does not empty the field first, as a user would not. */
    private void choose(Path file) {
        tab.field("CSV file").sendKeys(file.toString());
    }

    private void clickTwiceLosingTheFirstAnswer(String button) {
        loseTheNextAnswer();
        tab.click(button);
        tab.shows("The ledger did not answer");
        tab.click(button);
    }

    /** The ledger gets the next write and acts on it, but the page never hears. */
    private void loseTheNextAnswer() {
        tab.run("""
                const real = fetch;
                window.fetch = async (url, options) => {
                  const response = await real(url, options);
                  if (options.method === 'GET') return response;
                  window.fetch = real;
                  window.lostAnswer = await response.text();
                  throw new TypeError('The connection was lost');
                };
                """);
    }

    private String secret() {
        tab.shows("It is not shown again");
        String secret = tab.driver().findElement(By.className("secret")).getDomProperty("value");
        tab.click("Close");
        return secret;
    }
}
