package creditledger.system.faults.history;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.system.faults.rig.Wait;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/** Sends commands as a careful client does, again and again with the same keys until each is answered, and keeps the history. */
public record Courier(History history, List<Client> routes) {
    /** One that has no other way to go. */
    public Courier via(Client route) {
        return new Courier(history, List.of(route));
    }

    public Reply send(Command command) {
        return send(List.of(command)).get(command);
    }

    /** One command goes singly, and more as a batch. Each try takes any of the routes. */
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

    /** The replies of those that were decided. The caller must send the others again. */
    public Map<Command, Reply> tryOnce(List<Command> commands) {
        Client route = routes.get(ThreadLocalRandom.current().nextInt(routes.size()));
        List<Reply> replies;
        try {
            replies = commands.size() == 1 ? single(route, commands.get(0)) : batch(route, commands);
        } catch (UncheckedIOException noAnswer) {
            return Map.of();
        }
        Map<Command, Reply> decided = new HashMap<>();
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

    private static List<Reply> batch(Client route, List<Command> commands) {
        String body =
                commands.stream().map(Command::asBatchItem).collect(Collectors.joining(",", "{\"commands\":[", "]}"));
        Answer answer = route.post("/v1/batch", body);
        if (answer.status() != 200) {
            return Collections.nCopies(commands.size(), Reply.of(answer.status(), answer.json()));
        }
        return answer.list("results").stream()
                .map(result -> Reply.of(result.get("status").intValue(), result.get("body")))
                .toList();
    }
}
