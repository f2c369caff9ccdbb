package creditledger.system.startup;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Node;
import creditledger.harness.Shared;
import creditledger.system.access.RawHttp;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpEdgesIT {
    private static final String AS_ADMIN = "Authorization: Bearer " + Node.ADMIN_KEY;

    @Test
    void aBarWorksRawAndEscapedInPathsAndQueries() throws Exception {
        Account account = Shared.client().account("auth0|" + UUID.randomUUID());
        account.grant("pay|1", 10).expect(201);
        assertThat(Shared.client()
                        .read(account.path("entries?operation_id=pay%7C1"))
                        .list("data"))
                .hasSize(1);

        assertThat(RawHttp.send(
                        Shared.node(), "GET /v1/accounts/" + account.id() + "/entries?operation_id=pay|1", AS_ADMIN))
                .startsWith("HTTP/1.1 200")
                .contains("\"operation_id\":\"pay|1\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "multipart/form-data", "text/plain"})
    void jsonIsReadWhateverItIsLabelled(String label) {
        Shared.client()
                .with("Content-Type", label)
                .newAccount()
                .grant("pay-1", 10)
                .expect(201);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "GET /v1/accounts/a%00/balance 400", "GET /v1/accounts/a%zz/balance 400",
                        "GET /v1/accounts/{a}/balance 400",
                "GET /v1/accounts/a;b/balance 400", "GET /v1/accounts//balance 400",
                        "GET /v1/accounts/a%ff/balance 400",
                "GET /v1/accounts/a/../b/balance 400", "GET /v1/keys?cursor=%zz 400", "GET /v1/keys?cursor=%ff 400",
                "GET /v1/nothing 404", "PUT /v1/keys 405", "TRACE /v1/me 405"
            })
    void aMalformedRequestGetsAProblem(String method, String path, int status) throws Exception {
        assertThat(RawHttp.send(Shared.node(), method + " " + path, AS_ADMIN))
                .startsWith("HTTP/1.1 " + status)
                .contains("application/problem+json", "\"code\"");
    }

    @Test
    void aBrokenBodyGetsAProblem() throws Exception {
        assertThat(RawHttp.send(
                        Shared.node(), "POST /v1/keys", AS_ADMIN + "\r\nTransfer-Encoding: chunked\r\n\r\nnot a chunk"))
                .startsWith("HTTP/1.1 400")
                .contains("application/problem+json");
    }

    @Test
    void anOversizedHeaderGetsAProblem() {
        Shared.client().with("X-Padding", "x".repeat(10_000)).get("/v1/me").expect(400, "invalid_request");
    }
}
