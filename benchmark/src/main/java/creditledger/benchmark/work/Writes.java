package creditledger.benchmark.work;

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
        return new Call(command.kind(), request, 1, answer -> accept(command, answer.status(), answer.body(), 0));
    }

    private Call batch(List<Command> commands) {
        StringJoiner body = new StringJoiner(",", "{\"commands\":[", "]}");
        for (Command command : commands) {
            body.add("{\"account\":\"" + command.account() + "\",\"path\":\"" + command.path()
                    + "\",\"idempotency_key\":\"" + command.key() + "\",\"body\":" + command.body() + "}");
        }
        byte[] request = Requests.post("/v1/batch", JSON, "", body.toString());
        return new Call(
                "batch",
                request,
                commands.size(),
                answer -> answer.status() == 200 && acceptAll(commands, answer.body()));
    }

    /** Each result reads <code>{"status":201,"body":...}</code>, so a search finds them without parsing. */
    private boolean acceptAll(List<Command> commands, String results) {
        int at = 0;
        for (Command command : commands) {
            at = results.indexOf(RESULT_BODY, at + 1);
            if (at < 0 || !accept(command, Integer.parseInt(results, at - 3, at, 10), results, at)) {
                return false;
            }
        }
        return true;
    }

    private boolean accept(Command command, int status, String text, int entryAt) {
        if (status != command.status()) {
            return false;
        }
        if (command.answersWithNewEntry()) {
            probe.acknowledged(command.account(), LagProbe.sequenceIn(text, entryAt));
        }
        command.then().run();
        return true;
    }

    private static List<Command> take(int size, Iterator<Command> commands) {
        List<Command> batch = new ArrayList<>(size);
        while (batch.size() < size && commands.hasNext()) {
            batch.add(commands.next());
        }
        return batch;
    }
}
