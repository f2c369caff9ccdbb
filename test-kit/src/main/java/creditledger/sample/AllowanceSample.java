package creditledger.sample;

import creditledger.api.command.StartAllowance;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Price;
import creditledger.api.value.Times;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Builds a {@link StartAllowance}. Each term that is not named has its default. */
public final class AllowanceSample {
    private final String id;
    private final long amount;
    private final Allowance.Period every;
    private @Nullable Instant startsAt;
    private String timeZone = Times.DEFAULT_ZONE;
    private @Nullable Integer periods;
    private long rolloverCap;
    private @Nullable Price price;
    private @Nullable LabelFilter appliesTo;

    AllowanceSample(String id, long amount, Allowance.Period every) {
        this.id = id;
        this.amount = amount;
        this.every = every;
    }

    public AllowanceSample startingAt(Instant time) {
        startsAt = time;
        return this;
    }

    public AllowanceSample inZone(String name) {
        timeZone = name;
        return this;
    }

    /** Sells it whole. */
    public AllowanceSample forPeriods(int count) {
        periods = count;
        return this;
    }

    public AllowanceSample rollingOver(long cap) {
        rolloverCap = cap;
        return this;
    }

    public AllowanceSample priced(long minorUnits, String currency) {
        price = new Price(minorUnits, currency);
        return this;
    }

    public AllowanceSample applyingTo(LabelFilter restriction) {
        appliesTo = restriction;
        return this;
    }

    public StartAllowance start() {
        return new StartAllowance(
                Sample.ACCOUNT,
                Sample.newKey(),
                id,
                amount,
                every,
                startsAt,
                timeZone,
                periods,
                rolloverCap,
                Grant.DEFAULT_PRIORITY,
                Category.PAID,
                price,
                appliesTo);
    }
}
