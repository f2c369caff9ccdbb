package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.security.GeneralSecurityException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class JwtsIT {
    private final SplitLedger ledger = SplitLedger.get();
    private final Issuer issuer = ledger.issuer;

    @Test
    void theClaimsGiveTheNameTheScopesAndTheAccount() throws Exception {
        Answer me = with(issuer.claims("openid read authorize", "acme"))
                .get("/v1/me")
                .expect(200);

        assertThat(me.text("name")).isEqualTo("oidc:user-7");
        assertThat(me.list("scopes")).map(JsonNode::asString).containsExactly("read", "authorize");
        assertThat(me.text("account")).isEqualTo("acme");
    }

    @Test
    void scopesMayBeAListAndAnAccountANumber() throws Exception {
        ObjectNode claims = issuer.claims("", "").put("account", 42).without("scope");
        claims.putArray("scp").add("read");
        Answer me = with(claims).get("/v1/me").expect(200);

        assertThat(me.text("scopes.0")).isEqualTo("read");
        assertThat(me.text("account")).isEqualTo("42");
    }

    @Test
    void aSubjectCannotPoseAsTheLedger() throws Exception {
        Account account = with(issuer.claims("grant", "*").put("sub", "system")).newAccount();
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

    private Client with(JsonNode claims) throws GeneralSecurityException {
        return ledger.command.client().as(issuer.sign(claims));
    }
}
