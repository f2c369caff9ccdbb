package creditledger.client;

import static java.util.Objects.requireNonNullElse;

import creditledger.client.model.Batch;
import creditledger.client.model.BatchItem;
import creditledger.client.model.BatchResults;
import creditledger.client.model.WriteResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Sends a batch, and again those of its commands that were put off. An account's are put off together, and keep their order. */
final class Batches {
    private Batches() {}

    static List<WriteResult> send(Transport transport, List<BatchItem> commands, boolean atomic, String key) {
        long start = System.nanoTime();
        List<BatchItem> keyed = IntStream.range(0, commands.size())
                .mapToObj(i -> keyed(commands.get(i), key + "-" + i))
                .toList();
        List<WriteResult> results = new ArrayList<>(once(transport, keyed, atomic, key));
        for (int failures = 0; ; failures++) {
            List<Integer> putOff = IntStream.range(0, results.size())
                    .filter(i -> Transport.isTemporary(results.get(i).getStatus()))
                    .boxed()
                    .toList();
            Duration pause = Transport.backoff(failures);
            Duration left = transport.retryFor().minus(Transport.since(start)).minus(pause);
            if (putOff.isEmpty() || left.isNegative() || !Transport.pause(pause)) {
                return results;
            }
            try {
                Iterator<WriteResult> again = once(
                                transport.withRetryFor(left),
                                putOff.stream().map(keyed::get).toList(),
                                atomic,
                                key)
                        .iterator();
                putOff.forEach(i -> results.set(i, again.next()));
            } catch (LedgerException e) {
                // Throwing would lose the results of the commands that have been decided.
                return results;
            }
        }
    }

    /** A copy, because a key left in the caller's item would make its next use a replay. */
    private static BatchItem keyed(BatchItem item, String key) {
        return new BatchItem()
                .account(item.getAccount())
                .path(item.getPath())
                .body(item.getBody())
                .idempotencyKey(requireNonNullElse(item.getIdempotencyKey(), key));
    }

    private static List<WriteResult> once(Transport transport, List<BatchItem> commands, boolean atomic, String key) {
        Call call = Call.post("/v1/batch", new Batch().commands(commands).atomic(atomic));
        return transport.read(call.keyed(key), BatchResults.class).getResults();
    }
}
