package creditledger.system.events;

import static creditledger.system.events.Usage.column;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FeedIT {
    private final Client client = Shared.client();
    private final Account account = Shared.newAccount();
    private final String now = client.read("/v1/events?cursor=now").text("next_cursor");

    @Test
    void theFeedListsEntriesInCommitOrderAndAlwaysHasACursor() {
        Account other = Shared.newAccount();
        List<JsonNode> written = List.of(
                account.grant("pay", 10).json(),
                other.grant("pay", 5).json(),
                account.charge("job", 1).json());
        List<JsonNode> read = new ArrayList<>();
        Answer page = client.read("/v1/events?limit=2&cursor=" + now);
        for (;
                !page.list("data").isEmpty();
                page = client.read("/v1/events?limit=2&cursor=" + page.text("next_cursor"))) {
            read.addAll(page.list("data"));
        }
        assertThat(read).containsSubsequence(written).doesNotHaveDuplicates();
        assertThat(page.text("next_cursor")).isNotEmpty();
    }

    @Test
    void aLongPollWaitsForAnEntryOrForItsTime() {
        Instant asked = Instant.now();
        Answer quiet = client.read("/v1/events?wait=1&cursor=" + now);
        // An earlier test's hold may expire meanwhile.
        assertThat(!quiet.list("data").isEmpty()
                        || Duration.between(asked, Instant.now()).toMillis() >= 990)
                .isTrue();
        List<Answer> answers = Together.run(2, i -> {
            LockSupport.parkNanos(i * 300_000_000L);
            return i == 0
                    ? client.read("/v1/events?wait=25&cursor=" + quiet.text("next_cursor"))
                    : account.grant("pay", 1);
        });
        assertThat(column(answers.get(0).list("data"), "hash")).isNotEmpty();
    }

    @Test
    void aCursorFromBeforeARestoreIsRefused() {
        account.grant("pay", 1).expect(201);
        String lost =
                Base64.getUrlEncoder().withoutPadding().encodeToString(("events 1 " + "a".repeat(64)).getBytes(UTF_8));
        client.get("/v1/events?cursor=" + lost).expect(410, "cursor_diverged");
        client.get("/v1/events?cursor=nonsense").expect(400, "invalid_request");
        client.get("/v1/events?wait=26").expect(400, "invalid_request");
    }
}
