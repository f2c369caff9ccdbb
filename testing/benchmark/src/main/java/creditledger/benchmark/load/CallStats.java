package creditledger.benchmark.load;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.HdrHistogram.Histogram;

/** What became of one traffic's calls. */
public final class CallStats {
    private static final int DIGITS = 3;

    private final Map<String, Histogram> microsByKind = new HashMap<>();
    private final Histogram refusalMicros = new Histogram(DIGITS);
    private long operations;
    private long refusedOperations;
    private long elapsedNanos;
    private long faults;
    private String firstFault = "";

    void answered(Call call, long latencyNanos, long sinceStartNanos) {
        microsByKind.computeIfAbsent(call.kind(), kind -> new Histogram(DIGITS)).recordValue(latencyNanos / 1000);
        operations += call.operations();
        elapsedNanos = sinceStartNanos;
    }

    void refused(Call call, long latencyNanos) {
        refusalMicros.recordValue(latencyNanos / 1000);
        refusedOperations += call.operations();
    }

    void failed(long calls, String why) {
        if (faults == 0) {
            firstFault = why;
        }
        faults += calls;
    }

    /** Operations that got the expected answer. */
    public long operations() {
        return operations;
    }

    public double perSecond() {
        return operations * 1e9 / elapsedNanos;
    }

    /** Operations that were sent, whether decided or refused for now. */
    public double offeredPerSecond() {
        return (operations + refusedOperations) * 1e9 / elapsedNanos;
    }

    public double refusalMillis(double percentile) {
        return millis(refusalMicros, percentile);
    }

    public double millis(double percentile) {
        Histogram all = new Histogram(DIGITS);
        microsByKind.values().forEach(all::add);
        return millis(all, percentile);
    }

    public double millis(String kind, double percentile) {
        return millis(microsByKind.getOrDefault(kind, new Histogram(DIGITS)), percentile);
    }

    private static double millis(Histogram micros, double percentile) {
        return micros.getTotalCount() == 0 ? Double.NaN : micros.getValueAtPercentile(percentile) / 1e3;
    }

    /** Present if any call got a wrong answer or none. */
    public Optional<String> fault() {
        return faults == 0 ? Optional.empty() : Optional.of(faults + " unexpected, the first: " + firstFault);
    }
}
