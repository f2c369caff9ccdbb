package creditledger.benchmark.load;

import java.util.Iterator;

/**
 * Calls, and the way to send them.
 *
 * @param perSecond the rate of an open loop, or 0 for a closed loop
 * @param retries whether 429 and 503 are expected
 */
public record Traffic(Iterator<Call> calls, int connections, int perSecond, boolean retries) {
    /** Each connection sends its next call as soon as it has an answer. */
    public static Traffic closedLoop(Iterator<Call> calls, int connections) {
        return new Traffic(calls, connections, 0, false);
    }

    /** Calls fall due at a fixed rate however slow the server is, and their latency counts from then. */
    public static Traffic openLoop(Iterator<Call> calls, int connections, int perSecond) {
        return new Traffic(calls, connections, perSecond, false);
    }

    /** A call that is refused for now goes again at the next turn, without a thought for Retry-After. */
    public Traffic retrying() {
        return new Traffic(calls, connections, perSecond, true);
    }
}
