package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LabelledCredentialsIT {
    private static final Map<String, String> ANN = Map.of("member", "ann");
    private static final Map<String, String> BOB = Map.of("member", "bob");

    private final Client admin = Shared.client();
    private final Account account = admin.newAccount();

    @BeforeEach
    void grant() {
        account.grant("pay", 100).expect(201);
    }

    @Test
    void aKeysLabelsGoOnAllThatItOpens() {
        Account ann = withKey(ANN);

        ann.authorize("hold", 1).expect(201);
        ann.charge("named", 1, "labels", Map.of("model", "large", "member", "ann"))
                .expect(201);
        ann.charge("declined", 1_000).expect(402);
        ann.client().batch(List.of(ann.item("charges", "k1", job("batched")))).expect(200);
        ann.client().atomicBatch(ann.item("reservations", "k2", job("atomic"))).expect(200);
        report(ann, "charged", job("reported")).expect(202);
        ann.grant("more", 1).expect(201);

        assertThat(account.entries())
                .map(entry -> entry.get("operation_id").asString() + " " + entry.path("labels"))
                .containsExactly(
                        "pay ",
                        "hold {\"member\":\"ann\"}",
                        "named {\"member\":\"ann\",\"model\":\"large\"}",
                        "declined {\"member\":\"ann\"}",
                        "batched {\"member\":\"ann\"}",
                        "atomic {\"member\":\"ann\"}",
                        "reported {\"member\":\"ann\"}",
                        "more ");
    }

    @Test
    void aHoldKeepsItsOwnLabelsWhoeverSettlesIt() {
        Account bob = withKey(BOB);
        account.authorize("captured", 1, "labels", ANN).expect(201);
        account.authorize("reported", 1, "labels", ANN).expect(201);

        bob.capture("captured").expect(200);
        report(bob, "completed", job("reported")).expect(202);

        assertThat(account.entries().subList(1, 5))
                .map(entry -> entry.at("/labels/member").asString())
                .containsOnly("ann");
    }

    @Test
    void namingAnotherValueIsForbiddenEverywhere() {
        Account ann = withKey(ANN);
        JsonNode asBob = Json.object("operation_id", "job", "amount", 1, "labels", BOB);

        ann.write("reservations", asBob).expect(403, "forbidden");
        ann.write("charges", asBob).expect(403, "forbidden");
        assertThat(ann.client().batch(List.of(ann.item("charges", "k", asBob))).number("results.0.status"))
                .isEqualTo(403);
        assertThat(report(ann, "charged", asBob).expect(403).text("results.0.code"))
                .isEqualTo("forbidden");
        makeKey(ann.client(), BOB).expect(403, "forbidden");
        Credentials.createToken(ann.client(), account.id(), "labels", BOB).expect(403, "forbidden");

        assertThat(account.entries()).hasSize(1);
    }

    @Test
    void aKeyPassesItsLabelsOnToTheKeysAndTokensThatItMakes() {
        Answer made = makeKey(withKey(ANN).client(), Map.of("app", "<b>'\"é")).expect(201);
        Client child = admin.as(made.text("key"));
        JsonNode both = Json.object("app", "<b>'\"é", "member", "ann");

        assertThat(made.at("labels")).isEqualTo(both);
        assertThat(child.get("/v1/me").at("labels")).isEqualTo(both);
        assertThat(withToken(child, Map.of("tab", "1")).client().get("/v1/me").at("labels"))
                .isEqualTo(both.deepCopy().asObject().put("tab", "1"));
        assertThat(admin.walk("/v1/keys"))
                .filteredOn(key -> key.get("id").equals(made.at("id")))
                .map(key -> key.get("labels"))
                .containsExactly(both);
        admin.delete("/v1/keys/" + made.text("id")).expect(204);
        assertThat(admin.walk("/v1/keys/audit"))
                .filteredOn(change -> change.get("key_id").equals(made.at("id")))
                .map(change -> change.get("labels"))
                .containsExactly(both, both);
    }

    @Test
    void aBrowserTokenCannotChooseWhoseLimitItSpends() {
        account.write("limits/seat", Json.object("amount", 10, "every", "month", "per", "member"))
                .expect(200);
        Account ann = withToken(admin, ANN);

        for (Account page : List.of(ann, withToken(admin, Map.of()))) {
            for (Map<String, String> named : List.of(ANN, BOB, Map.of("product", "image"))) {
                JsonNode body = Json.object("operation_id", "job", "amount", 1, "labels", named);
                page.write("reservations", body).expect(403, "forbidden");
                assertThat(page.client()
                                .batch(List.of(page.item("reservations", "k", body)))
                                .number("results.0.status"))
                        .isEqualTo(403);
            }
        }
        Answer held = ann.authorize("job", 10).expect(201);

        assertThat(held.text("labels.member")).isEqualTo("ann");
        assertThat(held.json().has("counts")).isFalse();
        ann.authorize("more", 1).expect(402, "limit_reached");
        withToken(admin, BOB).authorize("bobs", 10).expect(201);
    }

    @Test
    void anotherMembersIdempotencyKeyIsRefusedAndShowsNothingOfTheirs() {
        withToken(admin, ANN).write("reservations", "k", job("job")).expect(201);

        for (Account other : List.of(withToken(admin, BOB), withToken(admin, Map.of()), account)) {
            assertThat(other.write("reservations", "k", job("job"))
                            .expect(422, "idempotency_key_reused")
                            .body())
                    .doesNotContain("\"ann\"");
        }
        assertThat(withToken(admin, ANN).write("reservations", "k", job("job")).header("Idempotent-Replayed"))
                .contains("true");
    }

    @Test
    void aMakerWithOtherLabelsIsNotShownTheKeyOfARetry() {
        String key = UUID.randomUUID().toString();
        Client ann = withKey(ANN).client().with("Idempotency-Key", key);
        Answer made = makeKey(ann, Map.of()).expect(201);

        assertThat(makeKey(ann, Map.of()).json()).isEqualTo(made.json());
        makeKey(withKey(BOB).client().with("Idempotency-Key", key), Map.of()).expect(422, "idempotency_key_reused");
    }

    @Test
    void aCredentialsLabelsCountTowardsTheEight() {
        Account ann = withKey(ANN);

        ann.charge("seven", 1, "labels", pairs(7, "v")).expect(201);
        for (Answer answer : List.of(
                ann.charge("eight", 1, "labels", pairs(8, "v")),
                makeKey(ann.client(), pairs(8, "v")),
                Credentials.createToken(ann.client(), account.id(), "labels", pairs(8, "v")))) {
            assertThat(answer.expect(400, "invalid_request").text("detail"))
                    .isEqualTo("labels must be at most 8 pairs, counting the credential's 1");
        }
    }

    @Test
    void aCredentialsLabelsFollowTheRulesOfAnOperations() {
        for (Object bad : List.of(pairs(9, "v"), Map.of("Member", "a"), Map.of("m", ""), Map.of("m", "a\0"), "ann")) {
            for (Answer answer :
                    List.of(makeKey(admin, bad), Credentials.createToken(admin, account.id(), "labels", bad))) {
                assertThat(answer.expect(400, "invalid_request").text("errors.0.field"))
                        .startsWith("labels");
            }
        }
    }

    @Test
    void aTokenIsMadeOnlyIfItFitsInARequest() {
        withToken(admin, pairs(8, "😀".repeat(128))).authorize("job", 1).expect(201);

        Credentials.createToken(admin, account.id(), "labels", pairs(8, "\1".repeat(128)))
                .expect(400, "invalid_request");
    }

    private Account withKey(Map<String, String> labels) {
        return admin.as(makeKey(admin, labels).expect(201).text("key")).account(account.id());
    }

    private Account withToken(Client maker, Map<String, String> labels) {
        Answer made =
                Credentials.createToken(maker, account.id(), "scopes", List.of("read", "authorize"), "labels", labels);
        return admin.as(made.expect(201).text("token")).account(account.id());
    }

    private static Answer makeKey(Client maker, Object labels) {
        return maker.post("/v1/keys", Json.object("name", "seat", "scopes", List.of("admin"), "labels", labels));
    }

    private static Answer report(Account sender, String type, JsonNode data) {
        return sender.client()
                .post(
                        "/v1/usage-events",
                        Json.object("specversion", "1.0", "source", "/workers", "id", "e-1", "data", data)
                                .put("type", "usage." + type)
                                .put("subject", sender.id()));
    }

    private static JsonNode job(String id) {
        return Json.object("operation_id", id, "amount", 1);
    }

    /** With keys as long as they may be. */
    private static Map<String, String> pairs(int count, String value) {
        return IntStream.range(0, count).boxed().collect(Collectors.toMap(n -> "k".repeat(39) + n, n -> value));
    }
}
