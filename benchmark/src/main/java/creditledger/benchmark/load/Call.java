package creditledger.benchmark.load;

import java.util.function.Predicate;

/**
 * One HTTP request.
 *
 * @param kind the name that its latency is kept under
 * @param operations how many operations it counts as
 * @param expected is shown the answer once, and says whether it is the right one
 */
@SuppressWarnings("ArrayRecordComponent") // Calls are never compared.
public record Call(String kind, byte[] request, int operations, Predicate<Answer> expected) {}
