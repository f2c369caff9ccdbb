package creditledger.query.allowance;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.Coded;
import creditledger.api.value.Ids;
import creditledger.query.allowance.AllowanceView.AllowanceStatus;
import creditledger.query.allowance.AllowanceView.PeriodTerms;
import creditledger.query.table.Row;
import creditledger.query.table.Rows;
import jakarta.persistence.AttributeOverride;
import jakarta.persistence.Column;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An allowance's terms, and the period that it is in. */
@Entity
@Table(name = "allowance")
public class AllowanceRow implements Row {
    @EmbeddedId
    @AttributeOverride(name = "id", column = @Column(name = "allowance_id"))
    private Key key;

    private long sequence;
    private String status;
    private String every;
    private String timeZone;
    private @Nullable Integer periods;
    private int priority;
    private String category;
    private @Nullable String appliesTo;
    private @Nullable String reason;
    private Instant createdAt;
    private Instant startsAt;
    private @Nullable Instant endsAt;
    private int period;
    private @Nullable Instant nextAt;

    private long amount;
    private long rolloverCap;
    private @Nullable Long priceAmount;
    private @Nullable String priceCurrency;

    // The same for the next period. They differ while a change waits for it.
    private long nextAmount;
    private long nextRolloverCap;
    private @Nullable Long nextPriceAmount;
    private @Nullable String nextPriceCurrency;

    protected AllowanceRow() {}

    public AllowanceRow(Entry start) {
        Allowance terms = requireNonNull(start.event().allowance());
        key = new Key(start.account(), terms.id());
        sequence = terms.sequence();
        status = AllowanceStatus.SCHEDULED.code();
        every = terms.every().code();
        timeZone = terms.timeZone();
        periods = terms.periods();
        priority = terms.priority();
        category = terms.category().code();
        appliesTo = Rows.json(terms.appliesTo());
        reason = start.origin().reason();
        createdAt = start.recordedAt();
        startsAt = terms.startsAt();
        nextAt = startsAt.isAfter(createdAt) ? startsAt : createdAt;
        changeTo(terms);
    }

    /** The allowance whose terms the entry states or whose next period it opens, if there is one. */
    public static @Nullable Key changedBy(Entry entry) {
        AccountEvent event = entry.event();
        String id = event.type() == EntryType.GRANTED || event.type() == EntryType.GRANT_STARTED
                ? Ids.allowanceOf(event.operationId())
                : event.allowance() == null ? null : event.operationId();
        return id == null ? null : new Key(entry.account(), id);
    }

    /** Takes in a later entry for which {@link #changedBy} gave this row's key. */
    public void follow(Entry entry) {
        Allowance terms = entry.event().allowance();
        if (terms == null) {
            period++;
            status = AllowanceStatus.ACTIVE.code();
            nextAt = requireNonNull(entry.event().grant()).expiresAt();
            applyNextTerms();
        } else {
            changeTo(terms);
        }
        if (entry.event().type() == EntryType.ALLOWANCE_EXPIRED) {
            status = AllowanceStatus.ENDED.code();
        }
        if (nextAt != null && endsAt != null && !nextAt.isBefore(endsAt)) {
            nextAt = null;
        }
    }

    private void changeTo(Allowance terms) {
        endsAt = terms.endsAt();
        nextAmount = terms.amount();
        nextRolloverCap = terms.rolloverCap();
        nextPriceAmount = terms.price() == null ? null : terms.price().amount();
        nextPriceCurrency = terms.price() == null ? null : terms.price().currency();
        if (period == 0) {
            applyNextTerms();
        }
    }

    private void applyNextTerms() {
        amount = nextAmount;
        rolloverCap = nextRolloverCap;
        priceAmount = nextPriceAmount;
        priceCurrency = nextPriceCurrency;
    }

    @Override
    public String account() {
        return key.account();
    }

    @Override
    public Object key() {
        return key;
    }

    AllowanceView view() {
        var current = new PeriodTerms(amount, rolloverCap, Rows.price(priceAmount, priceCurrency));
        var next = new PeriodTerms(nextAmount, nextRolloverCap, Rows.price(nextPriceAmount, nextPriceCurrency));
        return new AllowanceView(
                key.account(),
                key.id(),
                sequence,
                Coded.of(AllowanceStatus.class, status),
                amount,
                Coded.of(Allowance.Period.class, every),
                startsAt,
                timeZone,
                periods,
                rolloverCap,
                priority,
                Coded.of(Category.class, category),
                current.price(),
                Rows.filter(appliesTo),
                period,
                nextAt,
                nextAt == null || next.equals(current) ? null : next,
                endsAt,
                reason,
                createdAt);
    }
}
