package creditledger.system.reads;

import static creditledger.system.reads.Lists.asMember;
import static creditledger.system.reads.Lists.column;
import static creditledger.system.reads.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Sandbox;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Reads of grants that start later or are restricted, and of allowances, over REST and in SQL. */
class PlanReadsIT {
    private final Sandbox sandbox = Sandbox.shared();
    private final Account account = sandbox.newAccount();

    @Test
    void aGrantIsScheduledUntilTheInstantOfItsStartEvenIfNothingIsLeftOfIt() throws SQLException {
        Instant start = sandbox.now().plus(Duration.ofDays(2));
        account.grant("now", 1).expect(201);
        account.grant("later", 10, "starts_at", start.toString()).expect(201);
        account.grant("emptied", 5, "starts_at", start.toString()).expect(201);
        account.revoke("emptied", "amount", 5).expect(200);
        String grants = "select concat_ws(' ', status, scheduled, remaining) from reporting.credit_grant";

        sandbox.advanceTo(start.minusMillis(1));

        assertThat(grantIds("grants?limit=1&status=scheduled")).containsExactly("emptied", "later");
        assertThat(grantIds("grants?limit=1&status=active")).containsExactly("now");
        assertThat(grantIds("spending-order?limit=1")).containsExactly("now");
        assertThat(Instant.parse(read(account, "grants/later").text("starts_at")))
                .isEqualTo(start);
        assertThat(read(account, "grants/later").number("scheduled")).isEqualTo(10);
        assertThat(read(account, "balance?consistency=eventual").number("scheduled"))
                .isEqualTo(10);
        assertThat(rows(grants, "sequence")).containsExactly("active 0 1", "scheduled 10 0", "scheduled 0 0");
        assertThat(rows("select scheduled from reporting.account_balance", "1")).containsExactly("10");

        sandbox.advanceTo(start);

        assertThat(grantIds("grants?limit=1&status=scheduled")).isEmpty();
        assertThat(grantIds("grants?limit=1&status=active")).containsExactly("emptied", "later", "now");
        assertThat(rows(grants, "sequence")).containsExactly("active 0 1", "active 0 10", "active 0 0");
    }

    @Test
    void grantsThatOneRefundMadeArePagedOneByOneAndRestrictedOnesAreSpentFirst() throws SQLException {
        String expiry = sandbox.now().plusSeconds(60).toString();
        account.grant("any", 1, "expires_at", expiry).expect(201);
        account.grant("image", 2, "expires_at", expiry, "applies_to", Map.of("product", List.of("image")))
                .expect(201);
        account.grant("large", 3, "expires_at", expiry, "applies_to", Map.of("model", List.of("large")))
                .expect(201);
        account.charge("job", 6, "labels", Map.of("product", "image", "model", "large"))
                .expect(201);
        sandbox.advance(Duration.ofSeconds(60));

        account.refund("job", "ticket").expect(201);

        assertThat(grantIds("grants?limit=1&status=active")).containsExactly("_refund.5.3", "_refund.5.2", "_refund.5");
        assertThat(column(account, "spending-order?limit=1", "remaining"))
                .hasSize(3)
                .endsWith("1");
        assertThat(rows("select concat_ws(' ', remaining, applies_to) from reporting.credit_grant", "remaining"))
                .endsWith("1", "2 {\"product\": [\"image\"]}", "3 {\"model\": [\"large\"]}");
        assertThat(rows("select restricted from reporting.account_balance", "1"))
                .containsExactly("5");
    }

    @Test
    void anAllowanceShowsItsCurrentTermsBesideThoseThatAChangeBringsUntilItEnds() throws SQLException {
        int year = sandbox.advanceToNewYear();
        start("plan", "rollover_cap", 20, "price", Json.object("amount", 900, "currency", "USD"));
        account.write("allowances/plan/change", Json.object("amount", 300)).expect(200);

        assertThat(read(account, "allowances/plan").json()).isEqualTo(Json.parse("""
                {"account": "%s", "allowance_id": "plan", "sequence": 1, "status": "active", "amount": 100,
                 "every": "month", "starts_at": "%2$d-01-01T00:00:00.000Z", "time_zone": "UTC", "periods": null,
                 "rollover_cap": 20, "priority": 50, "category": "paid", "price": {"amount": 900, "currency": "USD"},
                 "applies_to": null, "period": 1, "next_at": "%2$d-02-01T00:00:00.000Z",
                 "next_terms": {"amount": 300, "rollover_cap": 20, "price": {"amount": 900, "currency": "USD"}},
                 "ends_at": null, "reason": null, "created_at": "%2$d-01-01T00:00:00.000Z"}
                """.formatted(account.id(), year)));
        assertThat(rows("select concat_ws(' ', status, amount, next_amount) from reporting.allowance", "1"))
                .containsExactly("active 100 300");

        sandbox.advanceTo(Instant.parse(year + "-02-01T00:00:00Z"));
        assertThat(allowance("plan", "period", "amount", "next_terms")).isEqualTo("2 300 null");
        assertThat(column(account, "spending-order?limit=1", "remaining")).containsExactly("20", "300");

        account.write("allowances/plan/end", "{}").expect(200);
        assertThat(allowance("plan", "status", "next_at", "ends_at"))
                .isEqualTo("active null " + year + "-03-01T00:00:00.000Z");

        sandbox.advanceTo(Instant.parse(year + "-03-01T00:00:00Z"));
        assertThat(allowance("plan", "status", "period")).isEqualTo("ended 2");
        account.get("allowances/other").expect(404, "allowance_not_found");
    }

    @Test
    void allowancesAreListedNewestFirstAndByStatus() {
        Instant later = sandbox.now().plus(Duration.ofDays(1));
        start("ended");
        start("active", "periods", 1);
        start("scheduled", "periods", 1, "starts_at", later.toString());
        account.write("allowances/ended/end", Json.object("when", "now")).expect(200);

        assertThat(column(account, "allowances?limit=1", "status")).containsExactly("scheduled", "active", "ended");
        for (String status : List.of("scheduled", "active", "ended")) {
            assertThat(column(account, "allowances?status=" + status, "allowance_id"))
                    .containsExactly(status);
        }
        assertThat(Instant.parse(allowance("scheduled", "next_at"))).isEqualTo(later);
        assertThat(allowance("active", "next_at")).isEqualTo("null");
    }

    @Test
    void aYearSoldUpFrontIsDeferredAtOnceAndItsCarriedPeriodsAreSpentOldestFirst() {
        int year = sandbox.advanceToNewYear();
        start("year", "periods", 12, "rollover_cap", 1_200, "price", Json.object("amount", 10_000, "currency", "USD"));
        assertThat(grantIds("grants?limit=5&status=scheduled")).hasSize(11).startsWith("_allowance.year.12");

        sandbox.advanceTo(Instant.parse(year + "-11-01T00:00:00Z"));

        assertThat(read(account, "close?month=" + year + "-01").number("lines.1.closing"))
                .isEqualTo(10_000);
        assertThat(grantIds("spending-order?limit=1"))
                .hasSize(11)
                .endsWith("_allowance.year.9", "_allowance.year.10", "_allowance.year.11");
        assertThat(grantIds("grants?limit=1")).hasSize(12).doesNotHaveDuplicates();
        assertThat(column(account, "grants?limit=12", "allowance_id")).containsOnly("year");
    }

    @Test
    void aTokenWithLabelsSeesNothingThatIsRestrictedToOtherMembers() {
        account.grant("shared", 1).expect(201);
        account.grant("images", 1, "applies_to", Map.of("product", List.of("image")))
                .expect(201);
        start("both", "periods", 1, "applies_to", Map.of("member", List.of("ann", "bob")));
        start("bobs", "periods", 1, "applies_to", Map.of("member", List.of("bob")));
        Account ann = asMember(account, "ann");

        assertThat(column(ann, "grants?limit=1", "grant_id")).containsExactly("images", "shared", "_allowance.both.1");
        assertThat(column(ann, "spending-order?limit=1", "grant_id"))
                .containsExactly("_allowance.both.1", "images", "shared");
        assertThat(column(ann, "allowances?limit=1", "allowance_id")).containsExactly("both");
        ann.get("grants/_allowance.bobs.1").expect(404, "grant_not_found");
        ann.get("allowances/bobs").expect(404, "allowance_not_found");
        assertThat(read(asMember(account, "bob"), "allowances/bobs").text("status"))
                .isEqualTo("active");
    }

    private void start(String id, @Nullable Object... fields) {
        account.write(
                        "allowances",
                        Json.object(fields)
                                .put("operation_id", id)
                                .put("amount", 100)
                                .put("every", "month"))
                .expect(201);
    }

    private String allowance(String id, String... fields) {
        Answer found = read(account, "allowances/" + id);
        return String.join(
                " ",
                List.of(fields).stream()
                        .map(field -> found.at(field).toString().replace("\"", ""))
                        .toList());
    }

    private List<String> grantIds(String list) {
        return column(account, list, "grant_id");
    }

    private List<String> rows(String select, String order) throws SQLException {
        return sandbox.reporting().column(select + " where account = ? order by " + order, account.id());
    }
}
