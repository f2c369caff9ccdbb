package creditledger.benchmark.rig;

import creditledger.benchmark.load.CallStats;
import java.util.List;

/**
 * One timed run in which every answer was the expected one.
 *
 * @param stats one for each traffic, in the order given
 * @param cpu per operation of the first traffic, until the projection had caught up
 */
public record Measurement(List<CallStats> stats, double worstLagMillis, double lastLagMillis, Cpu cpu, Memory memory) {
    public CallStats load() {
        return stats.get(0);
    }

    public double perSecond() {
        return load().perSecond();
    }
}
