package creditledger.benchmark.work;

import creditledger.benchmark.load.Answer;
import creditledger.benchmark.load.Call;
import creditledger.benchmark.load.Traffic;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Measures the projection's lag from outside. It samples an acknowledged entry every 400 ms and times it until an
 * eventual balance read shows it. A fresh read would hurry the projection. Reads are 125 ms apart, which a figure may be
 * too high by: more of them would take a share of the CPU that only the ledger pays.
 */
public final class LagProbe implements Iterator<Call> {
    private static final long SAMPLE_EVERY = Duration.ofMillis(400).toNanos();
    private static final int READS_PER_SECOND = 8;
    private static final String SEQUENCE = "\"sequence\":";

    private record Sample(String account, long sequence, long at) {}

    private final LongSupplier nanoClock;
    private final Deque<Sample> unseen = new ArrayDeque<>();
    private @Nullable Sample latest;
    private long worstNanos;
    private long lastNanos;
    private long nextSampleAt;

    public LagProbe(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
        this.nextSampleAt = nanoClock.getAsLong();
    }

    public void acknowledged(String account, long sequence) {
        long now = nanoClock.getAsLong();
        latest = new Sample(account, sequence, now);
        if (now - nextSampleAt >= 0) {
            nextSampleAt = now + SAMPLE_EVERY;
            unseen.add(latest);
        }
    }

    /** The reads to send beside the load. */
    public Traffic reads() {
        return Traffic.openLoop(this, 1, READS_PER_SECOND);
    }

    /** The reads to send after the load. They run out once its last entry shows. */
    public Traffic lastReads() {
        if (latest != null && !latest.equals(unseen.peekLast())) {
            unseen.add(latest);
        }
        latest = null;
        return reads();
    }

    /** Forgets the lag seen so far. */
    public void reset() {
        worstNanos = 0;
        lastNanos = 0;
    }

    public double worstMillis() {
        return worstNanos / 1e6;
    }

    public double lastMillis() {
        return lastNanos / 1e6;
    }

    @Override
    public boolean hasNext() {
        return !unseen.isEmpty();
    }

    @Override
    public Call next() {
        Sample oldest = unseen.getFirst();
        byte[] request = Requests.get(Requests.under(oldest.account(), "balance?consistency=eventual"));
        return new Call("lag probe", request, 1, answer -> look(oldest, answer));
    }

    private void look(Sample oldest, Answer balance) {
        balance.expect(200);
        lastNanos = nanoClock.getAsLong() - oldest.at();
        worstNanos = Math.max(worstNanos, lastNanos);
        if (sequenceIn(balance.body(), 0) >= oldest.sequence()) {
            unseen.remove(oldest);
        }
    }

    /** The first {@code sequence} field after {@code from}. */
    static long sequenceIn(String json, int from) {
        int field = json.indexOf(SEQUENCE, from);
        if (field < 0) {
            throw new IllegalStateException("No sequence in " + json);
        }
        int start = field + SEQUENCE.length();
        int end = start;
        while (Character.isDigit(json.charAt(end))) {
            end++;
        }
        return Long.parseLong(json, start, end, 10);
    }
}
