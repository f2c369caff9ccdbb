package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Client;
import creditledger.harness.Node;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SecretsIT {
    private final SplitLedger ledger = SplitLedger.get();

    @Test
    void noSecretReachesTheLogHoweverItIsSent() throws Exception {
        Client admin = ledger.command.client();
        String key = Credentials.key(admin, null, "admin");
        List<String> secrets = List.of(
                Node.ADMIN_KEY,
                key,
                Credentials.token(admin, "acme", "read"),
                "a-mistyped-key-0123456789",
                ledger.issuer.sign(ledger.issuer.claims("read", "acme")),
                ledger.issuer.sign(ledger.issuer.claims("read", "acme").put("aud", "another-service")));

        for (Node node : ledger.nodes()) {
            for (String secret : secrets) {
                sendInEveryWay(node, secret);
            }
            assertThat(node.log())
                    .contains("is ready at")
                    .doesNotContain(secrets)
                    .doesNotContain(ledger.database.password());
        }
    }

    private static void sendInEveryWay(Node node, String secret) throws IOException {
        node.client().as(secret).get("/v1/me");
        node.client().as(secret).post("/v1/keys", "{\"name\": " + secret);
        node.client().delete("/v1/keys/" + secret);
        node.client().get("/v1/" + secret);
        node.client().get("/v1/keys?limit=" + secret);
        node.client().anonymous().get("/v1/me?access_token=" + secret).expect(401);
        assertThat(RawHttp.send(node, "GET /v1/me", "Authorization: Bearer " + secret + "\u0001"))
                .startsWith("HTTP/1.1 400");
        assertThat(RawHttp.send(node, "GET /v1/me", "Authorization Bearer " + secret))
                .startsWith("HTTP/1.1 400");
        assertThat(RawHttp.send(node, "GET /v1/me?key={" + secret + "}", "Accept: */*"))
                .startsWith("HTTP/1.1 400");
        RawHttp.send(node, "GET /v1/keys?cursor=%zz" + secret, "Authorization: Bearer " + Node.ADMIN_KEY);
        RawHttp.send(node, "GET /v1/me", "Cookie: \"=" + secret);
    }
}
