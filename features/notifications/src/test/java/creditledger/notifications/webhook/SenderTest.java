package creditledger.notifications.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.hc.core5.http.message.BasicHeader;
import org.junit.jupiter.api.Test;

class SenderTest {
    @Test
    void retryAfterIsSecondsOrADateAndCountsForADayAtMost() {
        assertThat(retryAfter("120")).contains(Duration.ofMinutes(2));
        assertThat(retryAfter("Fri, 01 Jan 2027 00:05:00 GMT")).contains(Duration.ofMinutes(5));
        assertThat(retryAfter("999999999999999999")).contains(Duration.ofDays(1));
        assertThat(retryAfter("-5")).isEmpty();
        assertThat(retryAfter("soon")).isEmpty();
    }

    private static Optional<Duration> retryAfter(String value) {
        return Sender.retryAfter(new BasicHeader("Retry-After", value), Instant.parse("2027-01-01T00:00:00Z"));
    }
}
