package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SignInIT extends InBrowser {
    @Test
    void theKeyIsKeptForTheTabAloneAndUntilSigningOut() {
        tab.driver().navigate().refresh();
        tab.shows("Sign out");
        assertThat(tab.run("return localStorage.length + document.cookie.length"))
                .isEqualTo(0L);

        tab.click("Sign out");

        tab.shows("h1", List.of("Sign in"));
        assertThat(tab.run("return sessionStorage.length")).isEqualTo(0L);
        tab.fill("Key", "not-a-key\n");
        tab.shows("The ledger does not know this key.");
    }

    @Test
    void aKeyIsOfferedOnlyWhatItsScopesAllow() {
        account.grant("pay", 10).expect(201);
        account.authorize("job", 7).expect(201);

        tab.signIn(key(Json.object("name", "support", "scopes", List.of("read", "settle")))
                .text("key"));
        openAccount();

        tab.shows("nav a", List.of("Overview", "Accounts", "Month end", "Parked events"));
        tab.shows(".heading button, .actions button", List.of("Export", "Release"));
        tab.open("/keys");
        tab.shows("This page needs the scope admin");
    }

    @Test
    void aKeyForOneAccountOpensThereAndIsSignedOutWhenItIsDeleted() {
        Answer key = key(Json.object("name", "tenant", "scopes", List.of("read"), "account", account.id()));

        tab.signIn(key.text("key"));
        tab.shows(account.id(), "0 available");
        tab.shows("nav a", List.of("Account"));
        client.delete("/v1/keys/" + key.text("id")).expect(204);
        account.grant("pay", 1).expect(201);

        tab.shows("h1", List.of("Sign in"));
    }

    private Answer key(JsonNode request) {
        return client.post("/v1/keys", request).expect(201);
    }
}
