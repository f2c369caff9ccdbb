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
        openAccount();
        tab.driver().navigate().refresh();
        tab.shows("Sign out");
        assertThat(tab.run("return localStorage.length + document.cookie.length"))
                .isEqualTo(0L);

        tab.click("Sign out");

        tab.shows("h1", List.of("Sign in"));
        assertThat(tab.run("return sessionStorage.length")).isEqualTo(0L);
        assertThat(tab.driver().getCurrentUrl()).isEqualTo(tab.console());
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

        account.grant("first", 5).expect(201);
        tab.signIn(key.text("key"));
        tab.shows(account.id(), "5 available");
        tab.shows("nav a", List.of("Account", "Usage"));
        client.delete("/v1/keys/" + key.text("id")).expect(204);
        account.grant("pay", 1).expect(201);

        tab.shows("Sign in You were signed out. The key or token is not valid");
    }

    @Test
    void aLinkSignsInWithItsTokenWhichLeavesTheAddressAndSaysWhenItHasExpired() {
        account.grant("pay", 5).expect(201);
        String page = tab.console() + "#/accounts/" + account.id();

        tab.driver().get(page + "?token=" + token(900));

        tab.shows("nav a", List.of("Account", "Usage"));
        tab.shows("5 available");
        assertThat(tab.driver().getCurrentUrl()).isEqualTo(page);

        tab.driver().get(page + "?token=" + token(1));

        tab.shows("Sign in You were signed out. The token expired at");
    }

    private String token(int seconds) {
        return client.post(account.path("tokens"), Json.object("ttl_seconds", seconds))
                .expect(201)
                .text("token");
    }

    private Answer key(JsonNode request) {
        return client.post("/v1/keys", request).expect(201);
    }
}
