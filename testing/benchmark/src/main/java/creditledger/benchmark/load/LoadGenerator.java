package creditledger.benchmark.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.List;

/** Drives a port on loopback from the calling thread alone, because it shares the machine with what it measures. */
public final class LoadGenerator {
    private static final long MILLISECOND = 1_000_000;

    private final int port;
    private final Duration patience;

    /** @param patience how long after a run's end its last answers may arrive */
    public LoadGenerator(int port, Duration patience) {
        this.port = port;
        this.patience = patience;
    }

    /** Sends all the traffic until the time is up, the first runs out of calls, or any call fails. The stats are in the same order. */
    public List<CallStats> run(Duration duration, List<Traffic> traffic) {
        try (Selector selector = Selector.open()) {
            long start = System.nanoTime();
            List<Sender> senders = traffic.stream()
                    .map(each -> new Sender(each, selector, port, start))
                    .toList();
            long end = drive(selector, senders, start, duration.toNanos());
            return senders.stream().map(sender -> sender.finish(end)).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns when the run ended, in nanoseconds since the start. */
    private long drive(Selector selector, List<Sender> senders, long start, long plannedEnd) throws IOException {
        long end = plannedEnd;
        while (true) {
            long now = System.nanoTime() - start;
            if (now < end && (senders.get(0).ranOut() || senders.stream().anyMatch(Sender::failed))) {
                end = now;
            }
            long wakeAt = now < end ? end : end + patience.toNanos();
            boolean settled = now >= end;
            for (Sender sender : senders) {
                sender.send(end);
                settled &= sender.settled(end);
                wakeAt = sender.wakeAt() < end ? Math.min(wakeAt, sender.wakeAt()) : wakeAt;
            }
            if (settled || now >= end + patience.toNanos()) {
                return end;
            }
            selector.select(key -> ((Runnable) key.attachment()).run(), Math.max(1, (wakeAt - now) / MILLISECOND));
        }
    }
}
