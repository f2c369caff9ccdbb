package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Cleanup;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The browser tests share a browser and a node. The node is their own, because some pages list all that it has. */
@Tag("browser")
abstract class InBrowser {
    static final Node NODE = Node.named("console")
            .database(Database.fresh())
            .env("LEDGER_WEBHOOKS_ALLOW_PRIVATE", true)
            .start();
    static final Path DOWNLOADS = Cleanup.temporaryFolder();
    private static final Tab TAB = new Tab(Chromium.start(DOWNLOADS), NODE.url() + "/console");

    final Tab tab = TAB;
    final Client client = NODE.client();
    final Account account = client.newAccount();

    @BeforeEach
    final void signIn() {
        tab.signIn(Node.ADMIN_KEY);
        tab.shows("Sign out");
    }

    /** A refusal from the API is logged too, and is for the test itself to judge. */
    @AfterEach
    final void noScriptFailedAndThePolicyBlockedNothing() {
        assertThat(browserLog()).allMatch(message -> message.matches(".*/v1/\\S* - Failed to load resource.*"));
    }

    List<String> browserLog() {
        return tab.driver().manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    void openAccount() {
        tab.open("/accounts/" + account.id());
    }

    void report(String operation, String outcome) {
        client.post(
                        "/v1/usage-events",
                        Json.object(
                                "specversion",
                                "1.0",
                                "source",
                                "/workers",
                                "id",
                                "event-" + operation,
                                "type",
                                "usage." + outcome,
                                "subject",
                                account.id(),
                                "data",
                                Json.object("operation_id", operation)))
                .expect(202);
    }
}
