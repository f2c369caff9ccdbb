package creditledger.command.account.state;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What will fall due on an account, in order. The first item is the account's deadline. */
public final class Schedule {
    private static final Comparator<Item> IN_ORDER = Comparator.comparing(Item::at)
            .thenComparing(Item::kind)
            .thenComparingLong(Item::sequence)
            .thenComparing(Item::id);

    private final NavigableSet<Item> items = new TreeSet<>(IN_ORDER);

    /** At one instant, items fall due in this order. */
    public enum Kind {
        /** An allowance renews or ends. It comes first, because it decides which of its grants expire. */
        PERIOD_END,
        GRANT_EXPIRY,
        GRANT_START,
        HOLD_EXPIRY
    }

    /** One deadline. {@code sequence} is the entry that made the allowance, grant or hold that {@code id} names. */
    public record Item(Instant at, Kind kind, long sequence, String id) {}

    public @Nullable Item first() {
        return items.isEmpty() ? null : items.first();
    }

    /** An allowance that is overdue may have missed a renewal, of two entries or more, on each day since. */
    boolean hasMoreDueThan(int count, Instant now) {
        long due = 0;
        for (Item item = first(); item != null && !item.at().isAfter(now) && due <= count; item = items.higher(item)) {
            due += item.kind() == Kind.PERIOD_END ? 1 + 2 * ChronoUnit.DAYS.between(item.at(), now) : 1;
        }
        return due > count;
    }

    Stream<String> idsOf(Kind kind) {
        return items.stream().filter(item -> item.kind() == kind).map(Item::id);
    }

    /** Either may be null, for something that had no deadline or has none now. */
    void replace(@Nullable Item before, @Nullable Item after) {
        if (Objects.equals(before, after)) {
            return;
        }
        if (before != null) {
            items.remove(before);
        }
        if (after != null) {
            items.add(after);
        }
    }
}
