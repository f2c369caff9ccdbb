package creditledger.system.events;

import static creditledger.system.events.Usage.column;
import static creditledger.system.events.Usage.event;
import static creditledger.system.events.Usage.eventually;
import static creditledger.system.events.Usage.send;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import creditledger.system.access.Credentials;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class UsageIT {
    private final Client client = Shared.client();
    private final Account account = Shared.newAccount();

    @BeforeEach
    void holdSevenOfTen() {
        account.grant("pay", 10).expect(201);
        account.authorize("job", 7).expect(201);
    }

    @Test
    void aStructuredCompletionCapturesOnceHoweverItIsRepeated() {
        Client structured = client.with("Content-Type", "application/cloudevents+json; charset=utf-8");
        ObjectNode done = event(account, "e", "completed", "job", "amount", 5)
                .put("traceparent", "x")
                .put("retry", 2);
        assertThat(structured.post(Usage.PATH, done).expect(202).at("results.0"))
                .isEqualTo(Json.object("id", "e", "status", "applied"));
        assertThat(send(client, done, event(account, "e", "failed", "other"))).containsOnly("duplicate");
        assertThat(send(client, event(account, "e", "failed", "other"))).containsExactly("duplicate");
        assertThat(send(client, done.deepCopy().put("source", "/another"))).containsExactly("applied");
        assertThat(account.funds()).isEqualTo("5/0");
    }

    @Test
    void aBinaryEventIsTheSameEventAsItsStructuredForm() {
        Answer answer = client.with("ce-specversion", "1.0")
                .with("Ce-Id", "caf%C3%A9%201")
                .with("ce-source", "/workers")
                .with("ce-type", "usage.failed")
                .with("ce-subject", account.id())
                .post(Usage.PATH, Json.object("operation_id", "job"));
        assertThat(Usage.statuses(answer)).containsExactly("applied");
        assertThat(send(client, event(account, "café 1", "failed", "job"))).containsExactly("duplicate");
        assertThat(account.funds()).isEqualTo("10/0");
    }

    @Test
    void aQuotedHeaderIsUnquotedAndOneThatIsNotUtf8IsRejected() {
        Client binary = client.with("ce-specversion", "\"1.0\"")
                .with("ce-source", "\"/workers\"")
                .with("ce-type", "\"usage.started\"")
                .with("ce-subject", '"' + account.id() + '"');
        JsonNode data = Json.object("operation_id", "job");

        Answer quoted = binary.with("ce-id", "\"a \\\"$1\\\\ %22b%22\"").post(Usage.PATH, data);
        Answer overlong = binary.with("ce-id", "%C0%A0").post(Usage.PATH, data);

        assertThat(quoted.expect(202).at("results.0"))
                .isEqualTo(Json.object("id", "a \"$1\\ \"b\"", "status", "applied"));
        assertThat(overlong.expect(400).text("results.0.detail")).isEqualTo("ce-id must be percent-encoded UTF-8");
    }

    @Test
    void oneEventOnItsOwnIsRejectedWithAnErrorStatusAndTheBodyThatAnArrayGets() {
        Client bound = client.as(Credentials.key(client, account.id(), "settle"));
        Client structured = bound.with("Content-Type", "application/cloudevents+json");
        JsonNode invalid = event(account, "e", "paused", "job");
        JsonNode forbidden = event(Shared.newAccount(), "e", "started", "job");

        assertThat(structured.post(Usage.PATH, invalid).expect(400).json())
                .isEqualTo(Usage.post(bound, List.of(invalid)).expect(202).json());
        assertThat(structured.post(Usage.PATH, forbidden).expect(403).json())
                .isEqualTo(Usage.post(bound, List.of(forbidden)).expect(202).json());
    }

    @Test
    void eachMalformedEventFailsAloneAndNamesItsField() {
        String good = event(account, "ID", "started", "job").toString();
        String[][] faults = {
            {"\"ID\"", "\"a\\u0000\"", "id must not contain"},
            {"\"ID\"", "\"a\\ud800\"", "id must not contain"},
            {"\"ID\"", '"' + "x".repeat(256) + '"', "id must be at most"},
            {"\"ID\"", "7", "id must be a string"},
            {"\"ID\"", "\"a\",\"id\":\"b\"", "id is given more than once"},
            {"\"ID\"", "\"a\",\"Odd_Name\":1", "Odd_Name is not a known field"},
            {"\"ID\"", "\"a\",\"time\":\"noon\"", "time must be"},
            {"/workers", "a b", "source must be a URI"},
            {"/workers", "\\ud800", "source must not contain"},
            {"\"1.0\"", "\"0.3\"", "specversion must be"},
            {"usage.started", "usage.paused", "type must be"},
            {"usage.started", "usage.charged", "data.amount is required"},
            {"\"job\"", "\"job\",\"reservation_sequence\":0", "data.reservation_sequence must be"},
            {account.id(), "no such", "subject must be"},
            {"\"job\"", "\"job\",\"amount\":null", "data.amount must be"},
            {"\"job\"", "\"job\",\"amount\":1.5", "data.amount must be"},
            {"\"job\"", "\"job\",\"amont\":1", "data.amont is not a known field"},
            {good, "7", "event must be an object"}
        };
        String bad =
                Stream.of(faults).map(fault -> good.replace(fault[0], fault[1])).collect(Collectors.joining(","));
        List<JsonNode> results =
                Usage.post(client, "[" + bad + "," + good + "]").expect(202).list("results");
        for (int i = 0; i < faults.length; i++) {
            assertThat(results.get(i).path("code").asString()).isEqualTo("invalid_request");
            assertThat(results.get(i).path("detail").asString()).startsWith(faults[i][2]);
        }
        assertThat(column(results, "status")).containsOnlyOnce("applied").endsWith("rejected", "applied");
        Usage.post(client, "[{").expect(400, "invalid_request");
        Usage.post(client, Collections.nCopies(1_001, 1)).expect(413, "too_large");
    }

    @Test
    void aBoundKeyReportsOnlyForItsOwnAccount() {
        Client bound = client.as(Credentials.key(client, account.id(), "settle"));
        Answer answer = Usage.post(
                bound,
                List.of(event(account, "e", "started", "job"), event(Shared.newAccount(), "e", "started", "job")));
        assertThat(Usage.statuses(answer)).containsExactly("applied", "rejected");
        assertThat(answer.text("results.1.code")).isEqualTo("forbidden");
    }

    @Test
    void parkedEventsAreAppliedInOrderWhenTheirOperationAppears() {
        JsonNode done = event(account, "2", "completed", "late", "amount", 2);
        assertThat(send(client, event(account, "1", "started", "late"), done, done))
                .containsExactly("parked", "parked", "duplicate");
        assertThat(send(client, done, event(account, "3", "failed", "late"))).containsExactly("duplicate", "parked");
        assertThat(column(parked(""), "event_id")).containsExactly("1", "2", "3");
        eventually()
                .until(() -> Shared.database()
                                .number(
                                        "select count(*) from ledger.parked_event where account = ? and state = 'waiting'",
                                        account.id())
                        == 3);

        account.authorize("late", 3).expect(201);
        eventually().until(() -> parked("").isEmpty());
        assertThat(column(account.entries(), "type")).endsWith("reserved", "outcome", "captured", "outcome");
        assertThat(send(client, done)).containsExactly("duplicate");
        assertThat(account.funds()).isEqualTo("1/7");
    }

    @Test
    void aNewEventDoesNotOvertakeOneThatIsStillParked() {
        send(client, event(account, "1", "completed", "late"));
        account.authorize("late", 3).expect(201);
        assertThat(send(client, event(account, "2", "failed", "late"))).containsExactly("applied");
        assertThat(column(account.entries(), "type")).endsWith("reserved", "captured", "outcome");
    }

    @Test
    void aDismissedEventIsNeverAppliedNorIsItsRepeat() {
        JsonNode done = event(account, "1", "completed", "late");
        send(client, done, event(account, "2", "started", "late"));
        client.delete("/v1/parked-events/" + parked("").get(0).path("id")).expect(204);
        account.authorize("late", 3).expect(201);
        eventually().until(() -> parked("").isEmpty());
        assertThat(send(client, done)).containsExactly("duplicate");
        assertThat(column(parked("&status=dismissed"), "dismissed_by")).containsExactly("admin");
        assertThat(account.funds()).isEqualTo("0/10");
        client.delete("/v1/parked-events/0").expect(404, "not_found");
    }

    @Test
    void anEventAndADirectCaptureBillOnce() {
        Together.run(
                8,
                i -> i % 2 == 0
                        ? account.capture("job", "amount", 4)
                        : Usage.post(client, List.of(event(account, "e" + i, "completed", "job", "amount", 4))));
        assertThat(account.balance().number("captured")).isEqualTo(4);
    }

    @Test
    void aCompletionAfterExpiryBillsWhatWasHeld() {
        account.authorize("brief", 3, "ttl_seconds", 1).expect(201);
        eventually().until(() -> account.funds().equals("3/7"));
        assertThat(send(client, event(account, "e", "completed", "brief"))).containsExactly("applied");
        assertThat(column(account.entries(), "type")).endsWith("reservation_expired", "charged");
        assertThat(account.funds()).isEqualTo("0/7");
    }

    @ParameterizedTest
    @CsvSource({
        "2020-01-01T14:00:00.123999+02:00, 2020-01-01T12:00:00.123Z",
        "0000-01-01T00:00:00Z, 0001-01-01T00:00:00.000Z",
        "9999-12-31T23:59:59-01:00, 9999-12-31T23:59:59.999Z"
    })
    void anEventsTimeIsKeptToTheMillisecondAndWithinRangeAlsoWhileItIsParked(String sent, String kept) {
        send(
                client,
                event(account, "1", "failed", "job").put("time", sent),
                event(account, "2", "failed", "late").put("time", sent));
        assertThat(column(parked(""), "occurred_at")).containsExactly(kept);
        account.authorize("late", 3).expect(201);
        eventually().until(() -> parked("").isEmpty());

        assertThat(column(account.entries(), "occurred_at")).endsWith(kept, "", kept);
    }

    @Test
    void aParkedEventKeepsTheHoldThatItNames() {
        send(client, event(account, "1", "failed", "late", "reservation_sequence", 2));
        assertThat(column(parked(""), "reservation_sequence")).containsExactly("2");
        account.authorize("late", 3).expect(201);
        eventually().until(() -> parked("").isEmpty());

        assertThat(column(account.entries(), "type")).endsWith("reserved", "outcome");
        assertThat(account.funds()).isEqualTo("0/10");
    }

    @Test
    void aChargeTakesWhatItMayOnceAndOnAnOpenHoldIsItsCompletion() {
        assertThat(send(
                        client,
                        event(account, "1", "charged", "call", "amount", 5),
                        event(account, "2", "charged", "call", "amount", 5),
                        event(account, "3", "started", "call")))
                .containsOnly("applied");
        send(client, event(account, "4", "charged", "job", "amount", 4));

        List<JsonNode> entries = account.entries();
        assertThat(column(entries, "type")).endsWith("reserved", "charged", "outcome", "outcome", "captured");
        assertThat(entries.get(2).path("shortfall").asLong()).isEqualTo(2);
        assertThat(outcomeOf("call")).isEqualTo("completed");
        assertThat(account.funds()).isEqualTo("3/0");
    }

    @Test
    void aChargeKeepsItsPlaceAmongTheEventsOfItsOperation() {
        send(client, event(account, "1", "failed", "retried"));
        assertThat(send(
                        client,
                        event(account, "2", "charged", "retried", "amount", 1),
                        event(account, "3", "started", "broken"),
                        event(account, "4", "charged", "broken", "amount", 1),
                        event(account, "5", "failed", "broken")))
                .containsExactly("applied", "parked", "applied", "applied");
        eventually().until(() -> parked("").isEmpty());

        assertThat(column(account.entries(), "idempotency_key")).containsSubsequence("/workers 3", "/workers 5");
        assertThat(List.of(outcomeOf("retried"), outcomeOf("broken"))).containsExactly("completed", "failed");
    }

    @Test
    void aChargeWinsATieWithAFailureThatWasParkedBeforeIt() {
        String time = "2020-01-01T00:00:00Z";
        send(
                client,
                event(account, "1", "failed", "call").put("time", time),
                event(account, "2", "charged", "call", "amount", 1).put("time", time));
        eventually().until(() -> parked("").isEmpty());

        assertThat(outcomeOf("call")).isEqualTo("completed");
    }

    private String outcomeOf(String operation) {
        return client.read(account.path("operations/" + operation)).text("outcome");
    }

    private List<JsonNode> parked(String filter) {
        return client.walk("/v1/parked-events?limit=2&account=" + account.id() + filter);
    }
}
