package creditledger.system.startup;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import creditledger.harness.Ports;
import creditledger.harness.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailedStartIT {
    private static final String PASSWORD = "never-show-this";

    @Test
    void aPortInUse() {
        int taken = Shared.node().port();
        assertThat(lastWords(node().env("SERVER_PORT", taken))).contains("port " + taken, "SERVER_PORT");
    }

    @Test
    void anUnreachableDatabase() {
        String url = "jdbc:postgresql://127.0.0.1:" + Ports.free() + "/ledger";
        assertThat(lastWords(node().database(new Database(url + "?password=" + PASSWORD, "ledger", PASSWORD))))
                .contains(url, "cannot be reached");
    }

    @Test
    void aWrongPasswordForTheQueryDatabase() {
        Database main = Database.fresh();
        assertThat(lastWords(node().database(main).queryDatabase(new Database(main.url(), main.username(), PASSWORD))))
                .contains("password authentication failed");
    }

    @Test
    void anIssuerWithoutAnAudience() {
        NodeBuilder node = node().database(Database.fresh())
                .env("LEDGER_ROLES", "command")
                .env("SPRING_SECURITY_OAUTH2_RESOURCESERVER_JWT_ISSUER_URI", "http://127.0.0.1:" + Ports.free());
        assertThat(lastWords(node)).contains("SPRING_SECURITY_OAUTH2_RESOURCESERVER_JWT_AUDIENCES");
    }

    @ParameterizedTest
    @CsvSource({
        "LEDGER_ADMIN_KEY, never-show-this",
        "LEDGER_ROLES, 'command,reader'",
        "LEDGER_ROLES, command",
        "SPRING_DATASOURCE_URI, never-show-this",
        "SERVER_PORT, eighty",
        "SPRING_DATASOURCE_URL, postgres://ledger:never-show-this@127.0.0.1/ledger"
    })
    void aBadSetting(String variable, String value) {
        assertThat(lastWords(node().env(variable, value))).contains(variable);
    }

    private static NodeBuilder node() {
        return Node.named("failed-start");
    }

    /** Fails unless the node ends with an error and one line that shows no password. */
    static String lastWords(NodeBuilder builder) {
        try (Node node = builder.launch()) {
            assertThat(node.awaitExit()).isEqualTo(1);
            assertThat(node.log().strip())
                    .startsWith("Credit Ledger cannot start.")
                    .hasLineCount(1)
                    .doesNotContain(PASSWORD);
            return node.log();
        }
    }
}
