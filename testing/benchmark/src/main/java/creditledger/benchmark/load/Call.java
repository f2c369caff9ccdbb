package creditledger.benchmark.load;

import java.util.function.Consumer;

/**
 * One HTTP request.
 *
 * @param kind the name that its latency is kept under
 * @param operations how many operations it counts as
 * @param check is shown the answer once, and throws {@link IllegalStateException} if it is the wrong one
 */
@SuppressWarnings("ArrayRecordComponent") // Calls are never compared.
public record Call(String kind, byte[] request, int operations, Consumer<Answer> check) {}
