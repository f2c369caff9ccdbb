package creditledger.system.events;

import static creditledger.system.events.Usage.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** The writes and usage events of one account. In batches, each run of either goes in one request. */
final class Story {
    private final Account account;
    private final boolean inBatches;
    private final List<Write> writes = new ArrayList<>();
    private final List<JsonNode> answers = new ArrayList<>();
    private final List<JsonNode> events = new ArrayList<>();
    private final Instant began = Instant.now();
    private int eventsSent;

    private record Write(int status, String code, String path, String key, JsonNode body) {}

    Story(Account account, boolean inBatches) {
        this.account = account;
        this.inBatches = inBatches;
    }

    Story grant(String id, long amount, Object... fields) {
        return open("grants", id, amount, fields);
    }

    Story hold(String id, long amount, Object... fields) {
        return open("reservations", id, amount, fields);
    }

    Story charge(String id, long amount, Object... fields) {
        return open("charges", id, amount, fields);
    }

    private Story open(String path, String id, long amount, Object... fields) {
        return add(201, "", path, Json.object(fields).put("operation_id", id).put("amount", amount));
    }

    Story write(String path, Object... fields) {
        return add(200, "", path, Json.object(fields));
    }

    Story declined(int status, String code, String path, Object... fields) {
        return add(status, code, path, Json.object(fields));
    }

    private Story add(int status, String code, String path, JsonNode body) {
        sendEvents();
        writes.add(new Write(status, code, path, UUID.randomUUID().toString(), body));
        return inBatches ? this : sendWrites();
    }

    Story report(String type, String operation, int secondsAgo, Object... data) {
        sendWrites();
        events.add(Usage.event(account, "event-" + events.size(), type, operation, data)
                .put("time", began.minusSeconds(secondsAgo).toString()));
        return inBatches ? this : sendEvents();
    }

    /** The account, once all that was asked for has been sent. */
    Account account() {
        return sendWrites().sendEvents().account;
    }

    Story expect(String total, long value) {
        assertThat(total(total)).as(total).isEqualTo(value);
        return this;
    }

    Story await(String total, long value) {
        account();
        eventually().until(() -> total(total) == value);
        return this;
    }

    private long total(String name) {
        return account().balance().json().path(name).asLong(0);
    }

    /** Every request is a replay when it is sent again, and a reconciliation finds nothing to repair. */
    void assertSettled() {
        long sequence = total("sequence");
        List<JsonNode> replays = send(writes);
        for (int i = 0; i < writes.size(); i++) {
            assertThat(replays.get(i).path("replayed").asBoolean())
                    .as("%s", writes.get(i))
                    .isTrue();
            assertThat(replays.get(i).path("body")).isEqualTo(answers.get(i).path("body"));
        }
        if (!events.isEmpty()) {
            assertThat(Usage.statuses(Usage.post(account.client(), events))).containsOnly("duplicate");
        }
        Answer run = new Maintenance(account.client())
                .reconcile("account", account.id(), "older_than_seconds", 0, "repair", true);
        assertThat(run.list("findings")).isEmpty();
        expect("sequence", sequence);
    }

    private Story sendWrites() {
        answers.addAll(send(writes.subList(answers.size(), writes.size())));
        return this;
    }

    private Story sendEvents() {
        List<JsonNode> unsent = events.subList(eventsSent, events.size());
        if (!unsent.isEmpty()) {
            Answer answer = account.client().post(Usage.PATH, inBatches ? unsent : unsent.get(0));
            assertThat(Usage.statuses(answer)).containsOnly("applied");
        }
        eventsSent = events.size();
        return this;
    }

    /** Returns the answers in the form of a batch's results. */
    private List<JsonNode> send(List<Write> some) {
        List<JsonNode> results = inBatches && !some.isEmpty()
                ? account.client()
                        .batch(some.stream()
                                .map(write -> account.item(write.path(), write.key(), write.body()))
                                .toList())
                        .expect(200)
                        .list("results")
                : some.stream().map(this::sendAlone).toList();
        assertThat(results)
                .as("%s", results)
                .map(result -> result.path("status") + result.at("/body/code").asString(""))
                .isEqualTo(some.stream()
                        .map(write -> write.status() + write.code())
                        .toList());
        return results;
    }

    private JsonNode sendAlone(Write write) {
        Answer answer = account.write(write.path(), write.key(), write.body());
        boolean replayed = answer.header("Idempotent-Replayed").isPresent();
        return Json.object("status", answer.status(), "body", answer.json(), "replayed", replayed);
    }
}
