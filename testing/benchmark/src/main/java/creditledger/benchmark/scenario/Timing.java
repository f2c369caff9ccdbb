package creditledger.benchmark.scenario;

import java.util.Arrays;

/** Times work that runs once at a time, outside the load generator. */
final class Timing {
    private Timing() {}

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Runs the work so many times, and returns a percentile of its milliseconds. */
    static double millis(int samples, int percentile, Runnable work) {
        double[] seconds = new double[samples];
        Arrays.setAll(seconds, sample -> seconds(work));
        Arrays.sort(seconds);
        return seconds[samples * percentile / 100] * 1000;
    }
}
