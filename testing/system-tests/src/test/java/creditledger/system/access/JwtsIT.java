package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class JwtsIT {
    private final SplitLedger ledger = SplitLedger.get();
    private final Issuer issuer = ledger.issuer;

    @Test
    void theClaimsGiveTheNameTheScopesAndTheAccount() throws Exception {
        Answer me = with(issuer.claims("openid ledger:read ledger:authorize", "acme"))
                .get("/v1/me")
                .expect(200);

        assertThat(me.text("name")).isEqualTo("oidc:user-7");
        assertThat(me.list("scopes")).map(JsonNode::asString).containsExactly("read", "authorize");
        assertThat(me.text("account")).isEqualTo("acme");
    }

    @Test
    void scopesMayBeAListAndAnAccountANumber() throws Exception {
        ObjectNode claims = issuer.claims("", "").put("account", 42).without("scope");
        claims.putArray("scp").add("ledger:read");
        Answer me = with(claims).get("/v1/me").expect(200);

        assertThat(me.text("scopes.0")).isEqualTo("read");
        assertThat(me.text("account")).isEqualTo("42");
    }

    @Test
    void onlyAStarAloneMeansEveryAccount() throws Exception {
        for (String id : List.of("_debt", "顧客/*", "**")) {
            Client bound = with(issuer.claims("ledger:grant", id));
            bound.account(id).grant("pay", 1).expect(201);
            bound.account("acme").grant("pay", 1).expect(403, "forbidden");
        }
    }

    @Test
    void aSubjectCannotPoseAsTheLedger() throws Exception {
        Account account =
                with(issuer.claims("ledger:grant", "*").put("sub", "system")).newAccount();
        assertThat(account.grant("pay-1", 1).expect(201).text("actor")).isEqualTo("oidc:system");
    }

    @ParameterizedTest
    @ValueSource(strings = {"aud", "iss", "exp", "sub", "account"})
    void aMissingClaimIsRefused(String claim) throws Exception {
        with(issuer.claims("read", "acme").without(claim)).get("/v1/me").expect(401, "unauthenticated");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"aud\": \"another-service\"}", "{\"iss\": \"another-issuer\"}", "{\"exp\": 1000000}",
                        "{\"nbf\": 99999999999}",
                "{\"account\": \"\"}", "{\"account\": null}", "{\"account\": [\"acme\"]}", "{\"sub\": \"a\\u0000\"}"
            })
    void aWrongClaimIsRefused(String change) throws Exception {
        with(issuer.claims("read", "acme").setAll((ObjectNode) Json.parse(change)))
                .get("/v1/me")
                .expect(401, "unauthenticated");
    }

    @Test
    void aJwtThatTheIssuerDidNotSignIsRefused() throws Exception {
        ObjectNode claims = issuer.claims("admin", "*");
        String unsigned = Issuer.encode(Json.object("alg", "none")) + "." + Issuer.encode(claims) + ".";
        try (Issuer other = new Issuer()) {
            for (String jwt : List.of(other.sign(claims), unsigned, unsigned + "x", "a.b.c")) {
                ledger.command.client().as(jwt).get("/v1/me").expect(401, "unauthenticated");
            }
        }
    }

    @Test
    void aNodeWithNoIssuerTakesNoJwt() throws Exception {
        Shared.client()
                .as(issuer.sign(issuer.claims("admin", "*")))
                .get("/v1/me")
                .expect(401, "unauthenticated");
    }

    @Test
    void scopesThatTheIssuerGivesForOtherPurposesGrantNothing() throws Exception {
        Client user = with(issuer.claims("admin grant", "*"));

        assertThat(user.get("/v1/me").expect(200).list("scopes")).isEmpty();
        user.newAccount().grant("pay-1", 1).expect(403, "forbidden");
    }

    @ParameterizedTest
    @CsvSource({"JWT, 200", "at+jwt, 200", "application/at+JWT, 200", "logout+jwt, 401"})
    void onlyTheTypesOfAnAccessTokenAreAccepted(String type, int status) throws Exception {
        String jwt = issuer.sign(Json.object("kid", "1", "typ", type), issuer.claims("ledger:read", "acme"));

        ledger.command.client().as(jwt).get("/v1/me").expect(status);
    }

    @Test
    void unknownKeyIdsCauseOneFetchInTenSeconds() throws Exception {
        with(issuer.claims("ledger:read", "acme")).get("/v1/me").expect(200);
        int before = issuer.requests.get();
        Instant start = Instant.now();

        for (int i = 0; i < 50; i++) {
            String jwt = issuer.sign(Json.object("kid", "unknown-" + i), issuer.claims("ledger:read", "acme"));
            ledger.command.client().as(jwt).get("/v1/me").expect(401, "unauthenticated");
        }

        long allowed = 1 + Duration.between(start, Instant.now()).toSeconds() / 10;
        assertThat((long) issuer.requests.get() - before).isLessThanOrEqualTo(allowed);
        with(issuer.claims("ledger:read", "another")).get("/v1/me").expect(200);
    }

    private Client with(JsonNode claims) throws GeneralSecurityException {
        return ledger.command.client().as(issuer.sign(claims));
    }
}
