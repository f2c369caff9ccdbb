package creditledger.system.reads;

import static creditledger.system.reads.Lists.asMember;
import static creditledger.system.reads.Lists.column;
import static creditledger.system.reads.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Json;
import creditledger.harness.Sandbox;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LimitReadsIT {
    private final Sandbox sandbox = Sandbox.shared();
    private final Account account = sandbox.newAccount();

    @BeforeEach
    void grant() {
        account.grant("pay", 100_000).expect(201);
    }

    @Test
    void aLimitShowsTheCountOfTheLabelThatIsNamedUntilItsWindowEnds() throws SQLException {
        int year = sandbox.advanceToNewYear();
        limit("seat", 45, "per", "member");
        limit("team", 500);
        charge("a", 10, "member", "ann");
        charge("b", 7, "member", "bob");
        account.charge("c", 1).expect(201);

        assertThat(read(account, "limits?label.member=ann").at("data.0"))
                .isEqualTo(Json.parse("""
                {"account": "%s", "limit_id": "seat", "sequence": 2, "amount": 45, "every": "day", "time_zone": "UTC",
                 "where": null, "per": "member", "per_value": "ann", "used": 10, "remaining": 35,
                 "resets_at": "%d-01-02T00:00:00.000Z"}""".formatted(account.id(), year)));
        assertThat(counts(account, "")).containsExactly("seat 1", "team 18");
        assertThat(counts(account, "&label.member=new")).containsExactly("seat 0", "team 18");
        assertThat(reported()).containsExactly("seat ann 10 t", "seat bob 7 t", "seat 1 t", "team 18 t");

        sandbox.advanceTo(Instant.parse(year + "-01-02T00:00:00Z"));

        assertThat(counts(account, "&label.member=ann")).containsExactly("seat 0", "team 0");
        assertThat(column(account, "limits?limit=1", "resets_at")).containsOnly(year + "-01-03T00:00:00.000Z");
        assertThat(reported()).hasSize(4).allMatch(count -> count.endsWith(" f"));
    }

    @Test
    void aCountOutlivesANewAmountButNeitherOtherTermsNorARemoval() throws SQLException {
        List.of("amount", "terms", "removed", "again").forEach(id -> limit(id, 50));
        account.authorize("job", 30).expect(201);
        account.capture("job", "amount", 20).expect(200);

        limit("amount", 15);
        limit("terms", 50, "time_zone", "Asia/Kathmandu");
        account.write("limits/removed/remove", "{}").expect(200);
        account.write("limits/again/remove", "{}").expect(200);
        limit("again", 50);

        assertThat(counts(account, "")).containsExactly("again 0", "amount 20", "terms 0");
        assertThat(column(account, "limits?limit=9", "remaining")).containsExactly("50", "0", "50");
        assertThat(reported()).containsExactly("again 20 f", "amount 20 t", "removed 20 f", "terms 20 f");
        assertThat(sandbox.reporting()
                        .column("select limit_id from reporting.spending_limit where account = ?", account.id()))
                .containsExactlyInAnyOrder("again", "amount", "terms");
    }

    @Test
    void aValueThatCameAfterTenThousandOthersHasTheSharedCount() {
        limit("request", 45, "per", "request");
        for (int batch = 0; batch < 10; batch++) {
            sandbox.client()
                    .batch(IntStream.range(batch * 1_000, (batch + 1) * 1_000)
                            .mapToObj(n -> "r" + n)
                            .map(id -> account.item(
                                    "charges",
                                    id,
                                    Json.object("operation_id", id, "amount", 1, "labels", Map.of("request", id))))
                            .toList())
                    .expect(200);
        }
        charge("late", 7, "request", "late");

        assertThat(counts(account, "&label.request=r9999")).containsExactly("request 1");
        assertThat(counts(account, "&label.request=late")).containsExactly("request 7");
        assertThat(read(account, "limits?label.request=late")
                        .at("data.0.per_value")
                        .isNull())
                .isTrue();
    }

    @Test
    void aTokenWithLabelsReadsItsOwnCountsAndNoOtherMembers() {
        limit("seat", 45, "per", "member");
        limit("team", 500);
        limit("both", 90, "where", Map.of("member", List.of("ann", "bob")));
        limit("bobs", 20, "where", Map.of("member", List.of("bob")));
        limit("images", 99, "where", Map.of("product", List.of("image")));
        limit("product", 99, "per", "product");
        limit("anns-product", 99, "per", "product", "where", Map.of("member", List.of("ann")));
        account.charge("a", 10, "labels", Map.of("member", "ann", "product", "image"))
                .expect(201);
        account.charge("b", 7, "labels", Map.of("member", "bob", "product", "image"))
                .expect(201);
        Account ann = asMember(account, "ann");

        assertThat(counts(ann, "")).containsExactly("anns-product 0", "both 17", "product 0", "seat 10", "team 17");
        assertThat(counts(ann, "&label.product=image"))
                .containsExactly("anns-product 10", "both 17", "seat 10", "team 17");
        ann.get("limits?label.member=bob").expect(403, "forbidden");
    }

    private void limit(String id, long amount, @Nullable Object... fields) {
        account.write("limits/" + id, Json.object(fields).put("amount", amount).put("every", "day"))
                .expect(200);
    }

    private void charge(String id, long amount, String label, String value) {
        account.charge(id, amount, "labels", Map.of(label, value)).expect(201);
    }

    private static List<String> counts(Account reader, String labels) {
        return reader.client().walk(reader.path("limits?limit=1" + labels)).stream()
                .map(limit -> limit.get("limit_id").asString() + " " + limit.get("used"))
                .toList();
    }

    private List<String> reported() throws SQLException {
        return sandbox.reporting().column("""
                select concat_ws(' ', limit_id, per_value, used, in_force) from reporting.limit_count
                where account = ? order by limit_id, per_value""", account.id());
    }
}
