package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The reads that exist for the console's sake. */
class ConsoleReadsIT {
    private final Client client = Shared.client();
    private final Account account = Shared.newAccount();

    @Test
    void theSpendingOrderIsTheOrderInWhichAChargeDraws() {
        account.grant("spent", 1, "priority", 0).expect(201);
        account.charge("first", 1).expect(201);
        account.grant("revoked", 1).expect(201);
        account.revoke("revoked").expect(200);
        account.grant("old", 1).expect(201);
        account.grant("new", 1).expect(201);
        account.grant("late", 1, "expires_at", "2999-01-01T00:00:00Z").expect(201);
        account.grant("soon", 1, "expires_at", "2998-01-01T00:00:00Z").expect(201);
        account.grant("urgent", 1, "priority", 1).expect(201);

        List<String> listed = texts(client.walk(account.path("spending-order?limit=2")), "grant_id");

        assertThat(listed).containsExactly("urgent", "soon", "late", "old", "new");
        assertThat(texts(account.charge("all", 5).list("allocations"), "grant_id"))
                .isEqualTo(listed);
    }

    @Test
    void aShortHistoryHasAPointForEveryEntry() {
        assertThat(client.read(account.path("balance-history")).list("points")).isEmpty();
        account.grant("pay", 10).expect(201);
        account.authorize("job", 7).expect(201);
        account.capture("job", "amount", 5).expect(200);

        assertThat(client.read(account.path("balance-history")).list("points"))
                .map(point -> point.get("available") + "/" + point.get("reserved"))
                .containsExactly("10/0", "3/7", "5/0");
    }

    @Test
    void aLongHistoryIsSampledFromItsFirstEntryToItsLast() {
        account.grant("pay", 1_001).expect(201);
        client.batch(IntStream.range(0, 1_000)
                        .mapToObj(n -> account.item(
                                "charges", "job-" + n, Json.object("operation_id", "job-" + n, "amount", 1)))
                        .toList())
                .expect(200);

        List<JsonNode> points = client.read(account.path("balance-history")).list("points");

        assertThat(texts(points, "sequence"))
                .hasSizeBetween(100, 202)
                .startsWith("1")
                .endsWith("1001");
        assertThat(points)
                .allMatch(point ->
                        point.get("sequence").asLong() + point.get("available").asLong() == 1_002);
    }

    @Test
    void aQuietPeriodHasTheBalanceThatItBeganWith() {
        account.grant("pay", 10).expect(201);
        account.charge("job", 4).expect(201);

        Answer later = client.read(account.path("balance-history?from=2998-01-01T00:00:00Z&to=2999-01-01T00:00:00Z"));

        assertThat(texts(later.list("points"), "available")).containsExactly("6");
        assertThat(client.read(account.path("balance-history?to=2000-01-01T00:00:00Z"))
                        .list("points"))
                .isEmpty();
    }

    @Test
    void anIdIsFoundAsAnOperationAGrantOrADeclineAndNotAsTheStartOfAnother() {
        String id = "id-" + UUID.randomUUID();
        List<Account> users = Stream.generate(Shared::newAccount).limit(3).toList();
        users.get(0).grant(id, 1).expect(201);
        users.get(1).charge(id, 1).expect(402);
        users.get(2).grant("pay", 1).expect(201);
        users.get(2).authorize(id, 1).expect(201);
        account.grant(id + "+", 1).expect(201);

        assertThat(texts(client.walk("/v1/operations/" + id + "/accounts?limit=2"), "account"))
                .isEqualTo(users.stream().map(Account::id).sorted().toList());
    }

    @Test
    void badParametersAreNamed() {
        Map.of(
                        "/v1/overview?hours=0",
                        "hours",
                        "/v1/overview?hours=745",
                        "hours",
                        "/v1/operations/a%20b/accounts",
                        "operation_id",
                        account.path("spending-order?cursor=x"),
                        "cursor",
                        account.path("balance-history?from=2021-01-01T00:00:00Z&to=2020-01-01T00:00:00Z"),
                        "from")
                .forEach(
                        (path, field) -> assertThat(client.get(path).expect(400).text("errors.0.field"))
                                .isEqualTo(field));
    }

    private static List<String> texts(List<JsonNode> items, String field) {
        return items.stream().map(item -> item.get(field).asString()).toList();
    }
}
