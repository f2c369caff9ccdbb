package creditledger.benchmark.rig;

import creditledger.benchmark.load.Tally;
import java.util.List;

/**
 * One timed run in which every answer was the expected one.
 *
 * @param tallies one for each traffic, in the order given
 * @param cpu per operation of the first traffic, until the projection had caught up
 */
public record Measurement(List<Tally> tallies, double worstLagMillis, double lastLagMillis, Cpu cpu, Memory memory) {
    public Tally load() {
        return tallies.get(0);
    }

    public double perSecond() {
        return load().perSecond();
    }
}
