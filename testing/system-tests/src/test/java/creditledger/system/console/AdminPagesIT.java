package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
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
    void aWebhooksFailingDeliveriesAreShown() {
        try (Receiver refusing = new Receiver(delivery -> 502)) {
            tab.open("/webhooks");
            tab.click("Add a webhook");
            tab.fill("URL", refusing.url() + Keys.ENTER);
            assertThat(secret()).startsWith("whsec_");

            account.grant("pay", 1).expect(201);
            tab.click(refusing.url());
            tab.shows(account.id() + ", entry 1", "502");
            tab.click("Retry now");
            tab.click("Retry");
            tab.shows("Sending for 1 account");

            tab.open("/webhooks");
            tab.click("Delete " + refusing.url());
            tab.click("Delete");
            tab.shows("There is no webhook yet.");
        }
    }

    @Test
    void aPausedWebhookIsShownAndCanBeResumed() {
        AtomicInteger status = new AtomicInteger(410);
        try (Receiver gone = new Receiver(delivery -> status.get())) {
            String id = client.post("/v1/webhooks", Json.object("url", gone.url()))
                    .expect(201)
                    .text("id");
            account.grant("pay", 1).expect(201);
            tab.open("/webhooks/" + id);
            tab.shows("Paused, because the endpoint answered 410");
            status.set(200);
            tab.click("Resume " + gone.url());
            tab.click("Resume");
            tab.shows("No delivery is failing.");
            client.delete("/v1/webhooks/" + id).expect(204);
        }
    }

    @Test
    void aKeyIsShownOnceAndCanBeDeleted() {
        tab.open("/keys");
        tab.click("Make a key");
        tab.field("Refund").click();
        tab.fill("Name", "refunds\n");
        Client holder = client.as(secret());
        assertThat(holder.get("/v1/me").text("scopes.0")).isEqualTo("refund");

        tab.click("Delete refunds");
        tab.click("Delete");

        tab.shows("Deleted refunds by admin");
        holder.get("/v1/me").expect(401);
    }

    @Test
    void anImportNamesBadLinesAndGrantsOnlyAfterItsPreview(@TempDir Path folder) throws IOException {
        tab.open("/import");
        preview(Files.writeString(folder.resolve("bad.csv"), "account,amount\n" + account.id() + ",many\n"));
        tab.shows("The file has 1 fault", "Line 2: amount");

        preview(Files.writeString(folder.resolve("good.csv"), "account,amount\n" + account.id() + ",70\nidle,0\n"));
        tab.shows("To grant 1 row", "Skipped for being 0 1 row");
        assertThat(account.funds()).isEqualTo("0/0");
        tab.click("Grant 1 row");

        tab.shows("The file has been imported.");
        assertThat(account.funds()).isEqualTo("70/0");
    }

    private void preview(Path file) {
        tab.fill("CSV file", file.toString());
        tab.click("Preview");
    }

    private String secret() {
        tab.shows("It is not shown again");
        String secret = tab.driver().findElement(By.className("secret")).getDomProperty("value");
        tab.click("Close");
        return secret;
    }
}
