package creditledger.api.value;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;

/** Counts how often each constant has occurred. Safe for threads, and cheap enough for the write path. */
public final class Tally<E extends Enum<E>> {
    private final LongAdder[] counts;

    public Tally(Class<E> type) {
        counts = new LongAdder[type.getEnumConstants().length];
        Arrays.setAll(counts, i -> new LongAdder());
    }

    @SuppressWarnings("EnumOrdinal") // Only an index, and never stored.
    private LongAdder countOf(E constant) {
        return counts[constant.ordinal()];
    }

    public void add(E constant) {
        countOf(constant).increment();
    }

    public long of(E constant) {
        return countOf(constant).sum();
    }
}
