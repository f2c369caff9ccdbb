package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Together;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysIT {
    private final SplitLedger ledger = SplitLedger.get();
    private final Client admin = ledger.command.client();
    private final Client elsewhere = ledger.query.client();

    @Test
    void aNewKeyAndItsTokenWorkOnEveryNodeAtOnce() {
        for (int i = 0; i < 5; i++) {
            Answer me = elsewhere
                    .as(Credentials.key(admin, "acme", "settle", "read"))
                    .get("/v1/me")
                    .expect(200);
            assertThat(me.json()).isEqualTo(Json.parse("""
                    {"name": "backend", "kind": "api_key", "scopes": ["read", "settle"], "account": "acme", "expires_at": null}"""));
            Client maker = admin.as(Credentials.key(admin, null, "token", "read"));
            elsewhere.as(Credentials.token(maker, "acme", "read")).get("/v1/me").expect(200);
        }
    }

    @Test
    void deletingAKeyEndsItAndItsTokensOnEveryNode() {
        Answer made =
                Credentials.createKey(admin, "leaked", null, "token", "read").expect(201);
        List<String> secrets = List.of(made.text("key"), Credentials.token(admin.as(made.text("key")), "acme", "read"));
        secrets.forEach(secret -> elsewhere.as(secret).get("/v1/me").expect(200));

        admin.delete("/v1/keys/" + made.text("id")).expect(204);

        secrets.forEach(secret -> admin.as(secret).get("/v1/me").expect(401, "unauthenticated"));
        await().pollDelay(Duration.ofSeconds(5)).atMost(Duration.ofMinutes(2)).until(() -> true);
        secrets.forEach(secret -> elsewhere.as(secret).get("/v1/me").expect(401, "unauthenticated"));
        admin.delete("/v1/keys/" + made.text("id")).expect(404, "not_found");
        assertThat(admin.walk("/v1/keys?limit=7"))
                .noneMatch(key -> key.get("id").equals(made.at("id")));
    }

    @Test
    void aKeyIsShownOnceAndStoredHashed() throws Exception {
        Answer made = Credentials.createKey(admin, "shown once", null, "read").expect(201);

        assertThat(made.header("Cache-Control")).contains("no-store");
        assertThat(admin.walk("/v1/keys?limit=3").toString())
                .containsOnlyOnce(made.text("id"))
                .doesNotContain(made.text("key"));
        assertThat(ledger.database
                        .column("select c::text from ledger.key_change c")
                        .toString())
                .contains(made.text("id"))
                .doesNotContain(made.text("key").substring(4, 24));
    }

    @Test
    void theAuditSaysWhoMadeAndWhoDeletedAKeyAndCannotBeChanged() {
        Client operator =
                admin.as(Credentials.createKey(admin, "operator", null, "admin").text("key"));
        String id = Credentials.createKey(admin, "audited", "acme", "read").text("id");
        operator.delete("/v1/keys/" + id).expect(204);

        assertThat(elsewhere.walk("/v1/keys/audit?limit=5"))
                .filteredOn(change -> change.get("key_id").asString().equals(id))
                .map(change -> change.get("action").asString() + " by "
                        + change.get("actor").asString())
                .containsExactly("deleted by operator", "created by admin");
        assertThatThrownBy(() -> ledger.database.execute("delete from ledger.key_change"))
                .hasMessageContaining("append-only");
    }

    @Test
    void retriesOnAnyNodeMakeOneKeyAndAllShowIt() throws Exception {
        List<Answer> answers = Together.run(
                6,
                i -> Credentials.createKey(
                                (i % 2 == 0 ? admin : elsewhere).with("Idempotency-Key", "retried"),
                                "retried",
                                null,
                                "read")
                        .expect(201));

        assertThat(answers).map(Answer::body).containsOnly(answers.get(0).body());
        assertThat(answers)
                .filteredOn(answer -> answer.header("Idempotent-Replayed").isEmpty())
                .hasSize(1);
        assertThat(admin.walk("/v1/keys"))
                .filteredOn(key -> key.get("name").asString().equals("retried"))
                .hasSize(1);
        admin.as(answers.get(0).text("key")).get("/v1/me").expect(200);
        assertThat(ledger.database
                        .column("select r::text from ledger.secret_reply r")
                        .toString())
                .doesNotContain(answers.get(0).text("key"));
    }

    @Test
    void anIdempotencyKeyServesOneBodyAndOneCaller() {
        Client retrying = admin.with("Idempotency-Key", "one-body");
        Credentials.createKey(retrying, "system", null, "read").expect(400, "invalid_request");
        String first = Credentials.createKey(retrying, "one-body", null, "admin")
                .expect(201)
                .text("key");

        Credentials.createKey(retrying, "one-body", null, "read").expect(422, "idempotency_key_reused");
        assertThat(Credentials.createKey(retrying.as(first), "one-body", null, "admin")
                        .expect(201)
                        .text("key"))
                .isNotEqualTo(first);
    }

    @Test
    void entriesNameTheKeyAsTheirActor() {
        Client billing =
                admin.as(Credentials.createKey(admin, "billing", null, "grant").text("key"));
        assertThat(billing.newAccount().grant("pay-1", 5).expect(201).text("actor"))
                .isEqualTo("billing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "system",
                "admin",
                "Admin",
                "SYSTEM",
                "admin ",
                " system",
                "аdmin",
                "token:backend",
                "oidc:user-7",
                "",
                "a\nb"
            })
    void aKeyCannotPoseAsSomeoneElse(String name) {
        assertThat(Credentials.createKey(admin, name, null, "read")
                        .expect(400, "invalid_request")
                        .text("errors.0.field"))
                .isEqualTo("name");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {"name": "a"};                                    scopes
            {"name": "a", "scopes": []};                      scopes
            {"name": "a", "scopes": [null]};                  scopes
            {"name": "a", "scopes": ["write"]};               scopes.0
            {"name": "a", "scopes": ["read"], "account": ""}; account
            {"name": "a", "scopes": ["read"], "acount": "x"}; acount
            """)
    void aBadKeyIsRefusedByItsField(String body, String field) {
        assertThat(admin.post("/v1/keys", body).expect(400, "invalid_request").text("errors.0.field"))
                .isEqualTo(field);
    }

    @Test
    void aBoundKeyCannotWidenItself() {
        Client bound = admin.as(Credentials.key(admin, "acme", "admin"));

        Credentials.createKey(bound, "wider", null, "read").expect(403, "forbidden");
        Credentials.createToken(bound, "other").expect(403, "forbidden");
        Answer batch = bound.batch(Stream.of("acme", "other")
                .map(account -> bound.account(account)
                        .item("grants", "widen", Json.object("operation_id", "widen", "amount", 1)))
                .toList());
        assertThat(batch.list("results"))
                .map(result -> result.get("status").intValue())
                .containsExactly(201, 403);
    }
}
