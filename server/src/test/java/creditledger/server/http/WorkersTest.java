package creditledger.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    private static final long PATIENCE_SECONDS = 60;

    @Test
    void tasksThatWaitForEachOtherAllGetAThread() {
        Workers workers = new Workers(200);
        CountDownLatch started = new CountDownLatch(200);

        IntStream.range(0, 200)
                .forEach(i -> workers.execute(() -> {
                    started.countDown();
                    await(started);
                }));

        assertThat(await(started)).isTrue();
    }

    @Test
    void noMoreThanTheMostRunAtOnceAndNoneIsLost() {
        Workers workers = new Workers(3);
        AtomicInteger running = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        CountDownLatch done = new CountDownLatch(100);

        IntStream.range(0, 100)
                .forEach(i -> workers.execute(() -> {
                    most.accumulateAndGet(running.incrementAndGet(), Math::max);
                    LockSupport.parkNanos(2_000_000);
                    running.decrementAndGet();
                    done.countDown();
                }));

        assertThat(await(done)).isTrue();
        assertThat(most.get()).isBetween(1, 3);
    }

    @Test
    void aTaskThatFailsGivesItsThreadBack() {
        Workers workers = new Workers(1);
        CountDownLatch done = new CountDownLatch(1);

        workers.execute(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {});
            throw new IllegalStateException();
        });
        workers.execute(done::countDown);

        assertThat(await(done)).isTrue();
    }

    private static boolean await(CountDownLatch latch) {
        try {
            return latch.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
