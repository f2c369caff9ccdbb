package creditledger.notifications.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeliveryCursorTest {
    @Test
    void theFirstRetryComesWithinSecondsAndLaterOnesAreHoursApartWithJitter() {
        assertThat(after(1).waitMillis()).isBetween(1_500L, 2_500L);
        assertThat(Stream.generate(after(5_000)::waitMillis).limit(50).distinct())
                .hasSizeGreaterThan(1)
                .allMatch(wait -> wait >= Duration.ofHours(3).toMillis()
                        && wait <= Duration.ofHours(5).toMillis());
    }

    @Test
    void theNextMessageStartsWithNoFailures() {
        assertThat(after(3).movedTo(7, 0).attempts()).isEqualTo(3);
        assertThat(after(3).movedTo(7, 1).waitMillis()).isZero();
    }

    private static DeliveryCursor after(int failures) {
        return new DeliveryCursor("acme", 7, 0, 0, failures, "HTTP 500");
    }
}
