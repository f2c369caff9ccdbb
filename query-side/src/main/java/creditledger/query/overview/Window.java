package creditledger.query.overview;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** A period that ends now, cut into steps that begin at round times in UTC. The last step is still under way. */
record Window(Instant from, Instant to, Duration step) {
    private static final int MOST_STEPS = 60;
    private static final List<Duration> STEPS = Stream.of(
                    "PT1S", "PT10S", "PT1M", "PT5M", "PT15M", "PT1H", "PT6H", "P1D")
            .map(Duration::parse)
            .toList();

    /** It starts at the first round time after {@code earliest}, so that no step is cut short at its start. */
    static Window after(Instant earliest, Instant now) {
        Duration length = Duration.between(earliest, now);
        Duration step = STEPS.stream()
                .filter(each -> each.multipliedBy(MOST_STEPS).compareTo(length) >= 0)
                .findFirst()
                .orElse(Duration.ofDays(1));
        long seconds = step.toSeconds();
        return new Window(Instant.ofEpochSecond((earliest.getEpochSecond() / seconds + 1) * seconds), now, step);
    }

    Stream<Instant> starts() {
        return Stream.iterate(from, start -> !start.isAfter(to), start -> start.plus(step));
    }
}
