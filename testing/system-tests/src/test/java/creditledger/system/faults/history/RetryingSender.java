package creditledger.system.faults.history;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.system.faults.rig.Wait;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sends commands as a careful client does, again and again with the same keys until each is answered, and keeps the history. */
public record RetryingSender(History history, List<Client> routes) {
    /** One that has no other way to go. */
    public RetryingSender via(Client route) {
        return new RetryingSender(history, List.of(route));
    }

    public Reply send(Command command) {
        return send(List.of(command)).get(command);
    }

    /** One command goes singly, and more as a batch, with usage events apart. Each try takes any of the routes. */
    public Map<Command, Reply> send(List<Command> commands) {
        Map<Command, Reply> replies = new HashMap<>();
        List<Command> open = new ArrayList<>(commands);
        Wait.until("an answer to " + commands.get(0), () -> {
            replies.putAll(tryOnce(open));
            open.removeIf(replies::containsKey);
            history.retried(open.size());
            return open.isEmpty();
        });
        return replies;
    }

    /** An atomic batch is always sent again whole. */
    public void sendAtomically(List<Command> commands) {
        history.sentAtomically(commands);
        Wait.until(
                "an answer to " + commands,
                () -> tryOnce(commands, route -> batch(route, commands, true)).size() == commands.size());
    }

    /** The replies of those that were decided. The caller must send the others again. */
    public Map<Command, Reply> tryOnce(List<Command> commands) {
        Map<Boolean, List<Command>> byUsage = commands.stream().collect(Collectors.partitioningBy(Command::isUsage));
        List<Command> events = byUsage.get(true);
        List<Command> writes = byUsage.get(false);
        Map<Command, Reply> decided = tryOnce(events, route -> report(route, events));
        decided.putAll(tryOnce(
                writes, route -> writes.size() == 1 ? single(route, writes.get(0)) : batch(route, writes, false)));
        return decided;
    }

    private Map<Command, Reply> tryOnce(List<Command> commands, Function<Client, List<Reply>> request) {
        Map<Command, Reply> decided = new HashMap<>();
        List<Reply> replies;
        try {
            replies = commands.isEmpty()
                    ? List.of()
                    : request.apply(routes.get(ThreadLocalRandom.current().nextInt(routes.size())));
        } catch (UncheckedIOException noAnswer) {
            return decided;
        }
        for (int i = 0; i < replies.size(); i++) {
            if (!replies.get(i).asksForRetry()) {
                history.told(commands.get(i), replies.get(i));
                decided.put(commands.get(i), replies.get(i));
            }
        }
        return decided;
    }

    private static List<Reply> single(Client route, Command command) {
        Answer answer = route.account(command.account()).write(command.path(), command.key(), command.body());
        return List.of(Reply.of(answer.status(), answer.json()));
    }

    private static List<Reply> batch(Client route, List<Command> commands, boolean atomic) {
        ObjectNode body = atomic ? Json.object("atomic", true) : Json.object();
        body.putArray("commands")
                .addAll(commands.stream().map(Command::asBatchItem).toList());
        return each(
                route.post("/v1/batch", body),
                commands.size(),
                result -> Reply.of(result.get("status").intValue(), result.get("body")));
    }

    private static List<Reply> report(Client route, List<Command> events) {
        Answer answer = route.post(
                "/v1/usage-events", events.stream().map(Command::asCloudEvent).toList());
        return each(
                answer,
                events.size(),
                result -> result.get("status").stringValue().equals("rejected")
                        ? Reply.of(400, result)
                        : Reply.USAGE_TAKEN);
    }

    private static List<Reply> each(Answer answer, int count, Function<JsonNode, Reply> read) {
        return answer.status() >= 300
                ? Collections.nCopies(count, Reply.of(answer.status(), answer.json()))
                : answer.list("results").stream().map(read).toList();
    }
}
