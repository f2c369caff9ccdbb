package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The reads that tell an account's page who and when. */
class AccountReadsIT {
    private final Client client = Shared.client();
    private final Account account = Shared.newAccount();

    @Test
    void operationsArePagedOldestFirstWithAnyFilter() {
        account.grant("pay", 10).expect(201);
        account.authorize("a", 1, "labels", Map.of("member", "ann")).expect(201);
        account.charge("b", 1, "labels", Map.of("member", "ann")).expect(201);
        account.authorize("c", 1).expect(201);

        assertThat(ids("operations?order=asc&limit=1")).containsExactly("a", "b", "c");
        assertThat(ids("operations?order=asc&limit=1&status=held")).containsExactly("a", "c");
        assertThat(ids("operations?order=asc&limit=1&label.member=ann")).containsExactly("a", "b");
        String newestFirst = account.get("operations?limit=1").text("next_cursor");
        account.get("operations?order=asc&cursor=" + newestFirst).expect(400);
    }

    @Test
    void aGrantNamesItsActorToAllButBrowsersAndItsEntryIsFoundBySequence() {
        account.grant("first", 1).expect(201);
        String actor = account.grant("pay", 10).expect(201).text("actor");
        account.grant("last", 1).expect(201);
        String token = client.post(account.path("tokens"), Json.object()).text("token");

        assertThat(account.get("grants/pay").text("actor")).isEqualTo(actor);
        assertThat(client.as(token).read(account.path("grants/pay")).json().has("actor"))
                .isFalse();
        assertThat(ids("entries?sequence=2")).containsExactly("pay");
        assertThat(ids("entries?sequence=4")).isEmpty();
        account.get("entries?sequence=0").expect(400, "invalid_request");
    }

    private List<String> ids(String list) {
        return client.walk(account.path(list)).stream()
                .map(item -> item.path("operation_id").asString())
                .toList();
    }
}
