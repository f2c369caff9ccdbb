package creditledger.benchmark.work;

import creditledger.benchmark.load.Answer;
import creditledger.benchmark.load.Call;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Turns commands into calls that check their answers and tell the lag probe what was acknowledged. */
public final class Writes {
    private static final String JSON = "application/json";
    private static final String RESULT_BODY = ",\"body\":";

    private final LagProbe probe;

    public Writes(LagProbe probe) {
        this.probe = probe;
    }

    public Iterator<Call> singly(Stream<Command> commands) {
        return commands.map(this::single).iterator();
    }

    public Iterator<Call> inBatches(int size, Stream<Command> commands) {
        Iterator<Command> rest = commands.iterator();
        return Stream.generate(() -> take(size, rest))
                .takeWhile(batch -> !batch.isEmpty())
                .map(this::batch)
                .iterator();
    }

    private Call single(Command command) {
        String path = Requests.under(command.account(), command.path());
        byte[] request = Requests.post(path, JSON, "Idempotency-Key: " + command.key() + "\r\n", command.body());
        return new Call(command.kind(), request, 1, answer -> accept(command, answer.status(), answer, 0));
    }

    private Call batch(List<Command> commands) {
        StringJoiner body = new StringJoiner(",", "{\"commands\":[", "]}");
        for (Command command : commands) {
            body.add("{\"account\":\"" + command.account() + "\",\"path\":\"" + command.path()
                    + "\",\"idempotency_key\":\"" + command.key() + "\",\"body\":" + command.body() + "}");
        }
        byte[] request = Requests.post("/v1/batch", JSON, "", body.toString());
        return new Call("batch", request, commands.size(), answer -> acceptAll(commands, answer));
    }

    /** Each result reads <code>{"status":201,"body":...}</code>, so a search finds them without parsing. */
    private void acceptAll(List<Command> commands, Answer answer) {
        String results = answer.expect(200).body();
        int at = 0;
        for (Command command : commands) {
            at = results.indexOf(RESULT_BODY, at + 1);
            if (at < 0) {
                throw new IllegalStateException("fewer results than commands");
            }
            accept(command, Integer.parseInt(results, at - 3, at, 10), answer, at);
        }
    }

    private void accept(Command command, int status, Answer answer, int entryAt) {
        if (status != command.status()) {
            throw answer.unexpected(status, entryAt);
        }
        if (command.answersWithNewEntry()) {
            probe.acknowledged(command.account(), LagProbe.sequenceIn(answer.body(), entryAt));
        }
        command.then().run();
    }

    private static List<Command> take(int size, Iterator<Command> commands) {
        List<Command> batch = new ArrayList<>(size);
        while (batch.size() < size && commands.hasNext()) {
            batch.add(commands.next());
        }
        return batch;
    }
}
