package creditledger.benchmark.scenario;

import java.util.Optional;

/** One thing to measure on the ledger. List a new one in {@link Scenarios}. */
public interface Scenario {
    /** What the yardstick must have run for this scenario's ratio. */
    default Optional<Baseline> baseline() {
        return Optional.empty();
    }

    /** Measures and reports. If it throws, it is reported as not counting and the next one runs. */
    void run(Bench bench);
}
