package creditledger.harness;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Starts reconciliations and rebuilds, and waits for their end. */
public record Maintenance(Client client) {
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    /** Takes the request's fields as names and values in turn. Fails unless the run ends as done. */
    public Answer reconcile(@Nullable Object... fields) {
        return awaitRun(client.post("/v1/reconciliations", Json.object(fields)));
    }

    /** Follows the answer to a request that started a run. */
    public Answer awaitRun(Answer started) {
        return done(awaitEnd("/v1/reconciliations/" + started.expect(202).text("id")));
    }

    public Answer rebuild() {
        client.post("/v1/projections/rebuild", "").expect(202);
        return done(awaitEnd("/v1/projections/rebuild"));
    }

    public Answer awaitEnd(String path) {
        Instant limit = Instant.now().plus(PATIENCE);
        Answer answer = client.read(path);
        while (answer.text("status").equals("running") && Instant.now().isBefore(limit)) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            answer = client.read(path);
        }
        return answer;
    }

    private static Answer done(Answer answer) {
        if (!answer.text("status").equals("done")) {
            throw new AssertionError("Expected it to be done, but " + answer);
        }
        return answer;
    }
}
