package creditledger.benchmark.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.benchmark.load.Call;
import creditledger.benchmark.load.CallStats;
import creditledger.benchmark.load.Traffic;
import creditledger.benchmark.rig.Options;
import creditledger.benchmark.rig.Rig;
import creditledger.benchmark.work.Requests;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sends requests one at a time, and keeps the times of each kind under its name. */
final class TimedRequests {
    final Map<String, CallStats> stats = new LinkedHashMap<>();
    private final Rig rig;
    private final Options options;

    TimedRequests(Rig rig, Options options) {
        this.rig = rig;
        this.options = options;
    }

    /** The first half warms the endpoint up, and the second is timed. */
    void each(String name, Stream<Call> calls) {
        List<Call> all = calls.toList();
        int half = all.size() / 2;
        rig.complete(Traffic.closedLoop(all.subList(0, half).iterator(), 1));
        stats.put(name, rig.complete(Traffic.closedLoop(all.listIterator(half), 1)));
    }

    void read(String name, String path) {
        List<Traffic> reads = List.of(
                Traffic.closedLoop(Stream.generate(() -> Requests.read(path)).iterator(), 1));
        rig.run(options.measuring().dividedBy(20), reads);
        stats.put(name, rig.run(options.measuring().dividedBy(10), reads).get(0));
    }

    static Call post(String path, int status, String body) {
        return new Call(
                "write", Requests.post(path, "application/json", "", json(body)), 1, answer -> answer.expect(status));
    }

    static Call delete(String path) {
        byte[] request = new String(Requests.get(path), UTF_8)
                .replaceFirst("GET", "DELETE")
                .getBytes(UTF_8);
        return new Call("write", request, 1, answer -> answer.expect(204));
    }

    /** Bodies are written with single quotes here. */
    static String json(String body) {
        return body.replace('\'', '"');
    }
}
