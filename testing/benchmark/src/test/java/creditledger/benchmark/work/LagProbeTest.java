package creditledger.benchmark.work;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.benchmark.load.Answer;
import org.junit.jupiter.api.Test;

class LagProbeTest {
    private long millis;
    private final LagProbe probe = new LagProbe(() -> millis * 1_000_000);

    @Test
    void theLagIsTheTimeFromAnAcknowledgementUntilAReadShowsIt() {
        probe.acknowledged("t1", 12);

        readAt(300, 11);
        assertThat(probe.hasNext()).isTrue();
        readAt(700, 12);

        assertThat(probe.hasNext()).isFalse();
        assertThat(probe.worstMillis()).isEqualTo(700);
    }

    @Test
    void theLastEntryIsAwaitedEvenIfItFellBetweenSamples() {
        probe.acknowledged("t1", 1);
        millis = 50;
        probe.acknowledged("t1", 2);
        readAt(60, 1);

        assertThat(probe.lastReads().calls().hasNext()).isTrue();
        readAt(80, 2);

        assertThat(probe.worstMillis()).isEqualTo(60);
        assertThat(probe.lastMillis()).isEqualTo(30);
    }

    private void readAt(long time, long sequence) {
        millis = time;
        Answer balance = new Answer(200, "{\"account\":\"t1\",\"sequence\":" + sequence + ",\"available\":3}", false);
        probe.next().check().accept(balance);
    }
}
