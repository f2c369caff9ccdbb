package creditledger.system.reconciliation;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.Sandbox;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damage to the rows of allowances, limits, and grants that are scheduled or restricted. */
class PlanDriftIT {
    private final Sandbox sandbox = Sandbox.shared();
    private final Maintenance maintenance = new Maintenance(sandbox.client());
    private final Account account = sandbox.newAccount();

    @BeforeEach
    void use() {
        account.write(
                        "allowances",
                        Json.object("operation_id", "plan", "amount", 100, "every", "year", "periods", 2)
                                .set("applies_to", Json.object("member", List.of("ann"))))
                .expect(201);
        account.write("limits/seat", Json.object("amount", 50, "every", "hour", "per", "member"))
                .expect(200);
        account.charge("earlier", 3, "labels", Map.of("member", "ann")).expect(201);
        sandbox.advance(Duration.ofHours(1));
        account.charge("job", 7, "labels", Map.of("member", "ann")).expect(201);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            account_balance | restricted = 0, scheduled = 0
            credit_grant    | scheduled = 0
            credit_grant    | applies_to = null
            credit_grant    | starts_at = null
            allowance       | next_at = null
            spending_limit  | removed = true
            limit_count     | used = 3
            """)
    void aWrongColumnIsFoundAndRepaired(String table, String change) throws SQLException {
        List<String> sound = reads();
        damage("update projection." + table + " set " + change);

        Answer run = maintenance.reconcile("account", account.id(), "repair", true);

        assertThat(run.list("findings")).hasSize(1);
        assertThat(run.text("findings.0.detail")).isEqualTo("A replay differs from " + table);
        assertThat(reads()).isEqualTo(sound);
        assertThat(maintenance.reconcile("account", account.id()).list("findings"))
                .isEmpty();
    }

    @Test
    void aRebuildBringsBackLostRows() throws SQLException {
        List<String> sound = reads();
        for (String table : List.of("credit_grant", "allowance", "spending_limit", "limit_count")) {
            damage("delete from projection." + table);
        }

        maintenance.rebuild();

        assertThat(reads()).isEqualTo(sound);
        assertThat(sandbox.reporting()
                        .column(
                                "select used from reporting.limit_count where account = ? order by resets_at",
                                account.id()))
                .containsExactly("3", "7");
    }

    private List<String> reads() {
        return Stream.of("grants", "allowances", "limits?label.member=ann")
                .map(path -> account.client().read(account.path(path)).body())
                .toList();
    }

    private void damage(String statement) throws SQLException {
        sandbox.database().execute(statement + " where account = '" + account.id() + "'");
    }
}
