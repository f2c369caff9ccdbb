package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import creditledger.system.access.Credentials;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class PreviewIT {
    private final Client client = Shared.client();
    private final Account account = Shared.newAccount();

    @Test
    void aPreviewHasTheEntriesThatTheWriteThenMakesAndLeavesNone() {
        assertThat(preview(client, "freeze", Json.object()).expect(200).number("entries.0.sequence"))
                .isEqualTo(1);
        account.grant("pay", 2_000).expect(201);
        account.grant("other", 30, "priority", 99).expect(201);
        // This many entries give the account a snapshot, which a preview then starts from.
        client.batch(IntStream.range(0, 1_000)
                        .mapToObj(n ->
                                account.item("charges", "c" + n, Json.object("operation_id", "c" + n, "amount", 1)))
                        .toList())
                .expect(200);
        account.authorize("job", 80).expect(201);

        assertForeseen("grants/pay/chargeback", "charged_back", "debt_repaid");
        assertForeseen("reservations/job/release", "released");
        assertForeseen("reservations/job/release", "declined");
    }

    @Test
    void aPreviewGivesTheRefusalAndChecksTheRequestAsTheWriteWould() {
        account.grant("pay", 10).expect(201);
        JsonNode charge = Json.object("operation_id", "job", "amount", 11);

        assertThat(preview(client, "charges", charge).expect(200).text("refusal.code"))
                .isEqualTo("insufficient_credits");
        Answer unknown = preview(client, "grants/none/revoke", Json.object()).expect(200);
        assertThat(unknown.text("refusal.code")).isEqualTo("grant_not_found");
        assertThat(unknown.list("entries")).isEmpty();
        assertThat(preview(client, "charges", Json.object("amount", 1))
                        .expect(400)
                        .text("errors.0.field"))
                .isEqualTo("operation_id");
        preview(client, "expire", Json.object()).expect(400, "invalid_request");
        preview(client, "nothing", Json.object()).expect(400, "invalid_request");

        preview(keyWith("read", "settle"), "charges", charge).expect(200);
        preview(keyWith("read"), "charges", charge).expect(403);
        preview(keyWith("settle"), "charges", charge).expect(403);
        String token = client.post(account.path("tokens"), Json.object("scopes", List.of("read", "authorize")))
                .expect(201)
                .text("token");
        preview(client.as(token), "reservations", charge).expect(403);
        assertThat(account.entries()).hasSize(1);
    }

    private void assertForeseen(String path, String... types) {
        long before = account.balance().number("sequence");
        List<JsonNode> foreseen =
                preview(client, path, Json.object()).expect(200).list("entries");
        assertThat(account.balance().number("sequence")).isEqualTo(before);

        account.write(path, "");

        List<JsonNode> entries = account.entries();
        assertThat(foreseen).map(entry -> entry.path("type").asString()).containsExactly(types);
        assertThat(effects(foreseen)).isEqualTo(effects(entries.subList((int) before, entries.size())));
    }

    private static List<ObjectNode> effects(List<JsonNode> entries) {
        return entries.stream()
                .map(entry -> ((ObjectNode) entry).remove(List.of("hash", "recorded_at", "idempotency_key")))
                .toList();
    }

    private Client keyWith(String... scopes) {
        return client.as(Credentials.key(client, account.id(), scopes));
    }

    private Answer preview(Client caller, String path, JsonNode body) {
        return caller.post(account.path("preview"), Json.object("path", path, "body", body));
    }
}
