package creditledger.system.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class EntriesIT {
    private final Account account = Shared.newAccount();

    @Test
    void anAccountWithNoEntriesReadsAsZeros() {
        assertThat(account.funds()).isEqualTo("0/0");
        assertThat(account.balance().number("sequence")).isZero();
    }

    @Test
    void anAcceptedCommandAnswersWithItsEntry() {
        account.grant("pay-1", 10).expect(201);
        account.authorize("job-1", 7).expect(201);
        Answer capture = account.write("reservations/job-1/capture", "job-1", Json.object("amount", 5))
                .expect(200);

        Json.parse("""
                {"account": "%s", "sequence": 3, "type": "captured", "operation_id": "job-1", "amount": 5, "delta": 2,
                 "forfeited": 0, "allocations": [{"grant_id": "pay-1", "amount": 5}], "idempotency_key": "job-1",
                 "actor": "admin", "reason": null, "metadata": {},
                 "balance": {"available": 5, "reserved": 0, "granted": 10, "captured": 5, "released": 2,
                             "refunded": 0, "expired": 0, "revoked": 0}}
                """.formatted(account.id()))
                .forEachEntry((field, value) ->
                        assertThat(capture.at(field)).as(field).isEqualTo(value));
        assertThat(capture.text("recorded_at")).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z");
    }

    @Test
    void everyCommandMakesOneEntryOfItsTypeAndTheHashesChain() {
        List<Answer> answers = List.of(
                account.grant("pay-1", 100, "category", "paid", "price", Json.object("amount", 999, "currency", "USD"))
                        .expect(201),
                account.authorize("job-1", 10).expect(201),
                account.extend("job-1", "amount", 5).expect(200),
                account.capture("job-1", "amount", 3, "final", false).expect(200),
                account.release("job-1").expect(200),
                account.charge("job-2", 20).expect(201),
                account.refund("job-2", "ticket-1", "amount", 4).expect(201),
                account.revoke("pay-1").expect(200));

        List<JsonNode> entries = Ledgers.audit(account);
        assertThat(entries).isEqualTo(answers.stream().map(Answer::json).toList());
        assertThat(entries.stream()
                        .map(entry ->
                                entry.get("type").stringValue() + " " + entry.get("amount") + " " + entry.get("delta")))
                .containsExactly(
                        "granted 100 100",
                        "reserved 10 -10",
                        "extended 5 -5",
                        "captured 3 0",
                        "released 12 12",
                        "charged 20 -20",
                        "refunded 4 4",
                        "revoked 81 -81");
    }

    @Test
    void aHoldLasts900SecondsUnlessToldAndAnExtensionCountsFromNow() {
        account.grant("pay-1", 10).expect(201);
        Answer hold = account.authorize("job", 1).expect(201);
        assertThat(lifetime(hold)).hasSeconds(900);
        assertThat(account.extend("job", "amount", 1).expect(200).text("expires_at"))
                .isEqualTo(hold.text("expires_at"));
        assertThat(lifetime(account.extend("job", "ttl_seconds", 604_800).expect(200)))
                .hasDays(7);
        assertThat(lifetime(account.extend("job", "ttl_seconds", 600).expect(200)))
                .hasSeconds(600);
    }

    @Test
    void aRefundRecordsItsApprovalAndTheLatestCapture() {
        account.grant("pay-1", 10).expect(201);
        account.authorize("job", 5).expect(201);
        account.capture("job", "amount", 1, "final", false).expect(200);
        account.capture("job").expect(200);
        Answer refund = account.refund("job", "ticket-1").expect(201);
        assertThat(refund.at("approval")).isEqualTo(Json.object("id", "ticket-1", "approved_by", "support"));
        assertThat(refund.number("capture_sequence")).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"update ledger.event set payload = '{}'", "delete from ledger.event", "truncate ledger.event"})
    void theDatabaseRefusesToChangeEntries(String change) throws SQLException {
        account.grant("pay-1", 10).expect(201);
        try (Connection connection = Shared.database().connect();
                Statement statement = connection.createStatement()) {
            // Never committed, so that a failure here cannot wreck the other tests' ledger.
            connection.setAutoCommit(false);
            assertThatThrownBy(() -> statement.execute(change)).hasMessageContaining("append-only");
        }
        assertThat(Ledgers.audit(account)).hasSize(1);
    }

    private static Duration lifetime(Answer entry) {
        return Duration.between(Ledgers.time(entry.json(), "recorded_at"), Ledgers.time(entry.json(), "expires_at"));
    }
}
