package creditledger.system.writes;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RefusalsIT {
    private static Account account;

    /** Leaves 50 available and 10 reserved. */
    @BeforeAll
    static void makeOneOfEverything() {
        account = Shared.newAccount();
        account.grant("gone", 5).expect(201);
        account.revoke("gone").expect(200);
        account.grant("pay-1", 80).expect(201);
        account.authorize("held", 10, "ttl_seconds", 86_400).expect(201);
        account.authorize("captured", 10).expect(201);
        account.capture("captured").expect(200);
        account.authorize("released", 10).expect(201);
        account.release("released").expect(200);
        account.charge("charged", 11).expect(201);
        account.refund("charged", "used", "amount", 1).expect(201);
        Deadlines.lapse(account, "expired", 10);
        account.write("expire", "").expect(200);
    }

    @AfterEach
    void noRefusalMovesCredits() {
        assertThat(account.funds()).isEqualTo("50/10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            409 | operation_exists            | 1  | grants                        | 'operation_id':'pay-1'
            409 | operation_exists            | 1  | grants                        | 'operation_id':'gone','expires_at':'2000-01-01T00:00:00Z'
            409 | operation_exists            | 51 | reservations                  | 'operation_id':'held'
            409 | operation_exists            | 1  | reservations                  | 'operation_id':'charged'
            409 | operation_exists            | 51 | charges                       | 'operation_id':'held'
            409 | operation_exists            | 1  | charges                       | 'operation_id':'captured'
            409 | already_expired             | 1  | grants                        | 'operation_id':'late','expires_at':'2000-01-01T00:00:00Z'
            409 | grant_ended                 | 0  | grants/gone/revoke            |
            409 | grant_ended                 | 1  | grants/gone/revoke            |
            409 | reservation_captured        | 99 | reservations/captured/capture |
            409 | reservation_captured        | 0  | reservations/captured/release |
            409 | reservation_captured        | 99 | reservations/captured/extend  |
            409 | reservation_captured        | 0  | reservations/charged/capture  |
            409 | reservation_captured        | 0  | reservations/charged/release  |
            409 | reservation_released        | 0  | reservations/released/capture |
            409 | reservation_released        | 0  | reservations/released/release |
            409 | reservation_released        | 0  | reservations/released/extend  | 'ttl_seconds':60
            409 | reservation_expired         | 1  | reservations/expired/capture  |
            409 | reservation_expired         | 0  | reservations/expired/release  |
            409 | reservation_expired         | 1  | reservations/expired/extend   |
            409 | capture_exceeds_reservation | 11 | reservations/held/capture     |
            409 | approval_already_used       | 99 | refunds | 'operation_id':'charged','approval':{'id':'used','approved_by':'a'}
            409 | refund_exceeds_capture      | 11 | refunds | 'operation_id':'charged','approval':{'id':'new','approved_by':'a'}
            409 | refund_exceeds_capture      | 0  | refunds | 'operation_id':'held','approval':{'id':'new','approved_by':'a'}
            409 | refund_exceeds_capture      | 0  | refunds | 'operation_id':'released','approval':{'id':'new','approved_by':'a'}
            409 | refund_exceeds_capture      | 1  | refunds | 'operation_id':'expired','approval':{'id':'new','approved_by':'a'}
            402 | insufficient_credits        | 51 | reservations                  | 'operation_id':'big'
            402 | insufficient_credits        | 51 | charges                       | 'operation_id':'big'
            402 | insufficient_credits        | 51 | reservations/held/extend      |
            402 | insufficient_credits        | 9007199254740991 | reservations    | 'operation_id':'big'
            409 | limit_exceeded              | 9007199254740991 | grants          | 'operation_id':'big'
            """)
    void aDecisionIsWrittenOnceAndReplayed(int status, String code, long amount, String path, @Nullable String fields) {
        var body = Json.parse("{" + requireNonNullElse(fields, "").replace('\'', '"') + "}")
                .asObject();
        if (amount > 0) {
            body.put("amount", amount);
        }
        String key = UUID.randomUUID().toString();
        long before = sequence();

        Answer refusal = account.write(path, key, body).expect(status, code);
        Answer replay = account.write(path, key, body).expect(status, code);

        assertThat(replay.body()).isEqualTo(refusal.body());
        assertThat(replay.header("Idempotent-Replayed")).hasValue("true");
        JsonNode entry = account.client().read(account.path("entries?limit=1")).at("data.0");
        assertThat(Stream.of("sequence", "type", "code", "amount", "delta", "idempotency_key")
                        .map(field -> entry.get(field).asString()))
                .containsExactly(String.valueOf(before + 1), "declined", code, String.valueOf(amount), "0", key);
    }

    @Test
    void anOverspendSaysWhatWasAskedAndWhatThereIs() {
        Answer refusal = account.authorize("big", 51).expect(402, "insufficient_credits");
        assertThat(refusal.number("requested")).isEqualTo(51);
        assertThat(refusal.number("available")).isEqualTo(50);
        assertThat(refusal.number("status")).isEqualTo(402);
    }

    @Test
    void somethingUnknownIsNotFoundAndLeavesNoEntry() {
        long before = sequence();
        account.capture("pay-1").expect(404, "operation_not_found");
        account.release("nothing").expect(404, "operation_not_found");
        account.extend("nothing", "amount", 99).expect(404, "operation_not_found");
        account.refund("nothing", "new").expect(404, "operation_not_found");
        account.revoke("held").expect(404, "grant_not_found");
        account.revoke("_refund.1").expect(404, "grant_not_found");
        assertThat(sequence()).isEqualTo(before);
    }

    @Test
    void theFirstRefusalThatAppliesWins() {
        String path = "reservations/nothing/capture";
        String tooLarge = "{" + " ".repeat(70_000);
        Client admin = account.client();
        String reader = admin.post("/v1/keys", Json.object("name", account.id(), "scopes", List.of("read")))
                .expect(201)
                .text("key");
        account.write("reservations/released/capture", "used", "{}").expect(409);
        long before = sequence();

        admin.anonymous().post(account.path(path), tooLarge).expect(401, "unauthenticated");
        admin.as(reader).post(account.path(path), tooLarge).expect(403, "forbidden");
        admin.post(account.path(path), tooLarge).expect(413, "too_large");
        admin.post(account.path(path), "{").expect(400, "invalid_request");
        admin.post(account.path(path), "{}").expect(400, "idempotency_key_missing");
        account.write(path, "used", "{").expect(400, "invalid_request");
        account.write(path, "used", "{}").expect(422, "idempotency_key_reused");
        account.write(path, "unused", "{}").expect(404, "operation_not_found");
        assertThat(sequence()).isEqualTo(before);
    }

    private static long sequence() {
        return account.balance().number("sequence");
    }
}
