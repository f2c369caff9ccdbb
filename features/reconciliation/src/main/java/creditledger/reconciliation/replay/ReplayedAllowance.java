package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.value.Allowance;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Price;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One allowance: its terms, and exactly one grant for each period. */
final class ReplayedAllowance {
    private static final String OFF_THE_CALENDAR = "grants a period that is not on its allowance's calendar";

    private final GrantFold grants;
    private final Boundaries calendar;
    private final Rollover rollover;
    private Allowance terms;
    private int period;

    /** When the current period ends or, before the first, when that starts. */
    private Instant periodEnd;

    /** The field names are those of a stored snapshot, which is read into this record. */
    record State(Allowance terms, int period, Instant periodEnd, long cap, long room, List<String> grants, long free) {}

    ReplayedAllowance(Entry start, Allowance terms, GrantFold grants) {
        this.grants = grants;
        this.terms = terms;
        this.calendar = new Boundaries(terms.timeZone());
        this.rollover = new Rollover(grants);
        this.periodEnd = start.recordedAt().isAfter(terms.startsAt()) ? start.recordedAt() : terms.startsAt();
        check(terms.sequence() == start.sequence(), "uses an allowance's id again");
        checkSale(start.event().grants());
    }

    ReplayedAllowance(State saved, Map<String, Long> expired, GrantFold grants) {
        this.grants = grants;
        this.terms = saved.terms();
        this.calendar = new Boundaries(terms.timeZone());
        this.rollover = new Rollover(grants);
        this.period = saved.period();
        this.periodEnd = saved.periodEnd();
        rollover.resume(saved, expired);
    }

    /** An allowance that is sold whole makes all its grants at its start, and any other makes none. */
    private void checkSale(List<Grant> sold) {
        Instant from = terms.startsAt();
        for (int i = 0; i < sold.size(); i++) {
            Instant to = requireNonNull(sold.get(i).expiresAt());
            check(calendar.isPeriod(terms, from, to) && to.isAfter(periodEnd), OFF_THE_CALENDAR);
            checkTerms(sold.get(i), i + 1, from, shareOfPrice(i + 1, sold.size()));
            from = to;
        }
        check(
                sold.size() == requireNonNullElse(terms.periods(), 0)
                        && (sold.isEmpty() ? terms.endsAt() == null : from.equals(terms.endsAt())),
                "sells other periods than its allowance has");
    }

    /** Each period gets the quotient, and one more wherever the remainders add up to another whole. */
    private @Nullable Price shareOfPrice(long number, int periods) {
        Price whole = terms.price();
        if (whole == null) {
            return null;
        }
        long remainder = whole.amount() % periods;
        long extra = remainder * number % periods < remainder ? 1 : 0;
        return new Price(whole.amount() / periods + extra, whole.currency());
    }

    private void checkTerms(Grant grant, int number, Instant from, @Nullable Price price) {
        Grant expected = new Grant(
                Ids.periodGrant(terms.id(), number),
                grant.sequence(),
                terms.amount(),
                terms.priority(),
                terms.category(),
                false,
                grant.expiresAt(),
                price,
                from,
                terms.appliesTo());
        check(grant.equals(expected), "grants a period on other terms than its allowance's");
    }

    /** Takes new terms for the next period, or an end. */
    void change(Entry entry, Allowance stated) {
        boolean allowed = entry.event().type() == EntryType.ALLOWANCE_CHANGED
                ? terms.periods() == null
                        && stated.equals(terms.with(stated.amount(), stated.rolloverCap(), stated.price()))
                : stated.equals(terms.endingAt(entry.recordedAt())) || stated.equals(terms.endingAt(periodEnd));
        check(allowed, "changes an allowance's terms");
        terms = stated;
    }

    /** Opens the next period with this grant. Returns the older grants that have credits held across the boundary. */
    List<String> renew(Entry entry, Grant grant) {
        check(
                renews()
                        && !entry.recordedAt().isBefore(periodEnd)
                        && grant.id().equals(Ids.periodGrant(terms.id(), period + 1))
                        && (entry.event().type() == EntryType.GRANTED) == (terms.periods() == null),
                "grants a period that is not due");
        Instant end = requireNonNull(grant.expiresAt());
        if (terms.periods() == null) {
            checkTerms(grant, period + 1, periodEnd, terms.price());
            check(
                    period == 0
                            ? calendar.isFirstPeriod(terms, periodEnd, end)
                            : calendar.isPeriod(terms, periodEnd, end),
                    OFF_THE_CALENDAR);
        }
        period++;
        periodEnd = end;
        return rollover.renew(grant, terms.rolloverCap());
    }

    void expire(Entry entry, Grant grant) {
        checkDue(entry);
        check(deadline().equals(grant.expiresAt()), "changes a grant's terms");
        rollover.expire(entry.event());
    }

    void extend(Entry entry, Grant grant) {
        checkDue(entry);
        check(renews() && rollover.has(grant.id()), "extends a grant that has ended");
        rollover.extend(entry.event());
    }

    /** An allowance also ends if another period would take the account past the most that it may be granted. */
    void end(Entry entry, Allowance stated) {
        checkDue(entry);
        boolean full = terms.periods() == null && entry.balance().granted() + terms.amount() > Limits.MAX_AMOUNT;
        check((!renews() || full) && stated.equals(terms.endingAt(deadline())), "ends an allowance that should renew");
        boolean emptied = rollover.allEndAt(deadline());
        for (int later = period + 1; later <= requireNonNullElse(terms.periods(), 0); later++) {
            GrantFold.GrantBalance unstarted = grants.find(Ids.periodGrant(terms.id(), later));
            emptied &= unstarted == null || unstarted.isEmpty();
        }
        check(emptied, "ends an allowance and leaves credits in it");
    }

    private void checkDue(Entry entry) {
        check(!entry.recordedAt().isBefore(deadline()), "ends a period early");
    }

    /** When the allowance renews or ends. */
    Instant deadline() {
        return renews() ? periodEnd : requireNonNull(terms.endsAt());
    }

    private boolean renews() {
        return terms.endsAt() == null || terms.endsAt().isAfter(periodEnd);
    }

    Rollover rollover() {
        return rollover;
    }

    long wouldCarry() {
        return renews() ? Math.min(rollover.cap(), free()) : 0;
    }

    private long free() {
        return grants.freeOfAllowance(terms.id(), periodEnd);
    }

    State state() {
        return new State(terms, period, periodEnd, rollover.cap(), rollover.room(), rollover.grantIds(), free());
    }
}
