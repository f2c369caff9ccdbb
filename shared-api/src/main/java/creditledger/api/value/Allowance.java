package creditledger.api.value;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * An allowance's terms. It brings one grant for each period.
 *
 * @param sequence the entry that started it
 * @param periods how many there are, if it was sold whole
 * @param rolloverCap the most credits that carry over at a period's end
 * @param price that of each period or, if it was sold whole, of them all
 * @param endsAt when it ends, once that is known
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Allowance(
        String id,
        long sequence,
        long amount,
        Period every,
        Instant startsAt,
        String timeZone,
        @Nullable Integer periods,
        long rolloverCap,
        int priority,
        Category category,
        @Nullable Price price,
        @Nullable LabelFilter appliesTo,
        @Nullable Instant endsAt) {

    /** How long each grant lasts. */
    public enum Period implements Coded {
        DAY(ChronoUnit.DAYS),
        WEEK(ChronoUnit.WEEKS),
        MONTH(ChronoUnit.MONTHS),
        YEAR(ChronoUnit.YEARS);

        private final ChronoUnit unit;

        Period(ChronoUnit unit) {
            this.unit = unit;
        }
    }

    /** The end of the period that has this time. Each is counted from the start, so a short month shifts no other. */
    public Instant periodEndAfter(Instant time) {
        ZoneId zone = ZoneId.of(timeZone);
        LocalDateTime start = LocalDateTime.ofInstant(startsAt, zone);
        // A change of the clocks can move an end by up to a day, so the search starts one period early.
        for (long n = Math.max(1, every.unit.between(start, LocalDateTime.ofInstant(time, zone)) - 1); ; n++) {
            Instant end = start.plus(n, every.unit).atZone(zone).toInstant();
            if (end.isAfter(time)) {
                return end;
            }
        }
    }

    /**
     * The end of the period after the one that was recorded as ending at this time. New rules for the zone may have moved
     * that boundary a little later since, and the time up to it must not become a period of its own.
     */
    public Instant periodEndFollowing(Instant recordedEnd) {
        return periodEndAfter(recordedEnd.plus(every.unit.getDuration().dividedBy(2)));
    }

    /** Whether another period follows the one that ends at this time. */
    public boolean renewsAt(Instant periodEnd) {
        return endsAt == null || periodEnd.isBefore(endsAt);
    }

    /** The grant of the period with this number, from 1, as the entry with this sequence makes it. */
    public Grant grantOf(int number, long entry, Instant from, Instant to) {
        Price worth = price == null || periods == null
                ? price
                : new Price(
                        priceOfFirst(number, price, periods) - priceOfFirst(number - 1, price, periods),
                        price.currency());
        return new Grant(
                Ids.periodGrant(id, number), entry, amount, priority, category, false, to, worth, from, appliesTo);
    }

    private static long priceOfFirst(int some, Price whole, int all) {
        return Math.multiplyExact(whole.amount(), some) / all;
    }

    public Allowance with(long newAmount, long newCap, @Nullable Price newPrice) {
        return new Allowance(
                id, sequence, newAmount, every, startsAt, timeZone, periods, newCap, priority, category, newPrice,
                appliesTo, endsAt);
    }

    public Allowance endingAt(Instant time) {
        return new Allowance(
                id,
                sequence,
                amount,
                every,
                startsAt,
                timeZone,
                periods,
                rolloverCap,
                priority,
                category,
                price,
                appliesTo,
                time);
    }
}
