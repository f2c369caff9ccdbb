package creditledger.system.reads;

import static creditledger.system.reads.Lists.column;
import static creditledger.system.reads.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class EntriesIT {
    private final Account account = Shared.newAccount();

    @Test
    void aListedEntryIsWhatItsCommandAnswered() {
        List<JsonNode> answers = List.of(
                account.grant("pay", 10, "reason", "a \"top-up\" \\ {é😀}", "metadata", Map.of("plan", "NULL"))
                        .json(),
                account.authorize("job", 7).json(),
                account.capture("job", "amount", 5).json(),
                account.refund("job", "ticket").json());

        assertThat(account.entries()).isEqualTo(answers);
        assertThat(column(account, "entries", "sequence")).containsExactly("4", "3", "2", "1");
    }

    @Test
    void filtersCombine() {
        account.grant("pay", 10).expect(201);
        account.authorize("a", 1).expect(201);
        Instant earlier = Instant.parse(account.authorize("b", 1).text("recorded_at"));
        await().until(() -> Instant.now().isAfter(earlier.plusMillis(2)));
        String time = account.capture("a").text("recorded_at");
        account.release("b").expect(200);
        account.authorize("c", 99).expect(402);

        assertThat(sequences("type=declined")).isEqualTo("6");
        assertThat(sequences("type=released,reserved,released")).isEqualTo("5 3 2");
        assertThat(sequences("operation_id=a")).isEqualTo("4 2");
        assertThat(sequences("operation_id=a&type=reserved")).isEqualTo("2");
        assertThat(sequences("operation_id=_refund.1")).isEmpty();
        assertThat(sequences("from=" + time)).isEqualTo("6 5 4");
        assertThat(sequences("to=" + time + "&order=asc")).isEqualTo("1 2 3");
        assertThat(sequences("from=" + time + "&to=" + time)).isEmpty();
        assertThat(sequences("from=" + time + "&operation_id=b")).isEqualTo("5");
    }

    @ParameterizedTest
    @CsvSource({"1, asc", "7, asc", "100, asc", "1, desc", "7, desc", "100, desc"})
    void entriesOfOneMillisecondAppearOnceEachWhileMoreArrive(int limit, String order) {
        account.grant("pay", 10_000).expect(201);
        Answer batch = Shared.client()
                .batch(IntStream.range(0, 250)
                        .mapToObj(i -> account.item(
                                "charges", "key-" + i, Json.object("operation_id", "job-" + i, "amount", 1)))
                        .toList());
        List<JsonNode> written = batch.expect(200).list("results").stream()
                .map(result -> result.get("body"))
                .toList();
        assertThat(Set.copyOf(column(written, "recorded_at"))).hasSize(1);
        String path = "entries?type=charged&from=%s&limit=%d&order=%s"
                .formatted(batch.text("results.0.body.recorded_at"), limit, order);

        List<JsonNode> seen = new ArrayList<>();
        List<JsonNode> arrived = new ArrayList<>();
        Answer page = read(account, path);
        while (seen.addAll(page.list("data")) && !page.at("next_cursor").isNull()) {
            if (arrived.size() < 10) {
                arrived.add(account.charge("late-" + arrived.size(), 1).json());
                account.authorize("other-" + arrived.size(), 1).expect(201);
            }
            page = read(account, path + "&cursor=" + page.text("next_cursor"));
        }

        List<JsonNode> expected = new ArrayList<>(written);
        if (order.equals("asc")) {
            expected.addAll(arrived);
        } else {
            Collections.reverse(expected);
        }
        assertThat(seen).isEqualTo(expected);
        assertThat(read(account, "entries").list("data")).hasSize(100);
    }

    @Test
    void aPageThatEndsTheListHasNoCursor() {
        account.grant("pay", 10).expect(201);

        assertThat(read(account, "entries?limit=1").at("next_cursor").isNull()).isTrue();
    }

    private String sequences(String query) {
        return String.join(" ", column(account, "entries?limit=2&" + query, "sequence"));
    }
}
