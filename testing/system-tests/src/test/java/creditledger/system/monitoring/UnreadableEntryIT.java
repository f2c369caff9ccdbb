package creditledger.system.monitoring;

import static creditledger.system.monitoring.Monitored.DATABASE;
import static creditledger.system.monitoring.Monitored.NODE;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnreadableEntryIT {
    private final Account account = NODE.client().newAccount();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "type":"    | "type":"later_
            "type":"    | "later":1,"type":"
            "category":"| "category":"later_
            "balance":[ | "balance":[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
            """)
    void aNodeThatMeetsWhatALaterReleaseMightWriteIsNotReadyUntilThatIsGone(String known, String later)
            throws SQLException {
        account.grant("pay", 10).expect(201);

        edit(known, later);
        account.get("balance").expect(500);
        awaitReadiness(503);
        assertThat(NODE.client().get("/actuator/health/format").text("details.problem"))
                .contains("cannot read");
        assertThat(NODE.client().metric("ledger_unreadable_entries")).isOne();
        assertThat(NODE.log()).contains("cannot read entry 1 of " + account.id());

        edit(later, known);
        awaitReadiness(200);
    }

    @Test
    void anEntryThatCannotBeMendedStopsCountingOnceItsFindingIsDismissed() throws SQLException {
        account.grant("pay", 10).expect(201);
        account.entries();
        edit("\"type\":\"", "\"type\":\"damaged_");

        Answer run = new Maintenance(NODE.client()).reconcile("account", account.id());
        awaitReadiness(503);
        assertThat(run.text("findings.0.kind")).isEqualTo("broken_chain");
        NODE.client()
                .post(
                        "/v1/findings/" + run.at("findings.0.id").asString() + "/dismiss",
                        Json.object("reason", "No backup has it"))
                .expect(200);

        awaitReadiness(200);
        edit("damaged_", "");
    }

    private void edit(String from, String to) throws SQLException {
        DATABASE.execute(
                "set session_replication_role = replica; update ledger.event set payload = replace(payload, '%s', '%s') where account = '%s'"
                        .formatted(from, to, account.id()));
    }

    private static void awaitReadiness(int status) {
        Wait.until(
                "readiness is " + status,
                () -> NODE.client().get("/actuator/health/readiness").status() == status);
    }
}
