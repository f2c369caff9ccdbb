package creditledger.command.usage;

import static java.util.Objects.requireNonNull;

import creditledger.command.usage.UsageOffsets.Offset;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.springframework.scheduling.annotation.Scheduled;

/** Compares the stored offsets with the ends of the usage topic, so it sees a stuck consumer on any node, or none at all. */
public final class UsageLag {

    private final UsageOffsets offsets;

    /** When each offset that has records waiting behind it was first seen, on {@link System#nanoTime}. */
    private Map<Offset, Long> waitingSince = Map.of();

    private volatile long progressedAt = System.nanoTime();
    private volatile double records = Double.NaN;

    UsageLag(UsageOffsets offsets) {
        this.offsets = offsets;
    }

    /** About how many records are unread. NaN while the brokers or the database cannot be asked. */
    public double records() {
        return records;
    }

    /** The longest that a partition with unread records has not moved, or that nothing could be measured. */
    public double stalledSeconds() {
        return (System.nanoTime() - progressedAt) / 1e9;
    }

    @Scheduled(fixedDelay = 1_000)
    void measure() {
        double unread = Double.NaN;
        try {
            Map<TopicPartition, Offset> stored = offsets.read();
            Map<TopicPartition, Long> ends = offsets.list(stored.keySet(), OffsetSpec.latest());
            ToLongFunction<Offset> behind =
                    offset -> Math.max(0, requireNonNull(ends.get(offset.partition())) - offset.next());
            long now = System.nanoTime();
            waitingSince = stored.values().stream()
                    .filter(offset -> behind.applyAsLong(offset) > 0)
                    .collect(Collectors.toMap(offset -> offset, offset -> waitingSince.getOrDefault(offset, now)));
            progressedAt = waitingSince.values().stream().min(Long::compare).orElse(now);
            unread = (double) stored.values().stream().mapToLong(behind).sum();
        } finally {
            records = unread;
        }
    }
}
