package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Allowance;
import creditledger.command.account.state.LiveGrants.GrantChange;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import creditledger.command.account.state.Schedule.Item;
import creditledger.command.account.state.Schedule.Kind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * An allowance that has not ended, in its current period.
 *
 * @param terms those of the next period
 * @param period the current one's number, or 0 before the first
 * @param periodEnd when the current period ends, or the first starts
 * @param cap the most that may carry over at the current period's end
 * @param room how much more may still carry over from the last period, as held credits are released
 * @param grants those that end with the current period, oldest first, even if they are used up
 * @param free the free credits of those grants
 */
public record LiveAllowance(
        Allowance terms, int period, Instant periodEnd, long cap, long room, List<String> grants, long free) {

    /** A start in the past only sets the calendar. */
    static LiveAllowance starting(Allowance terms, Instant now) {
        return new LiveAllowance(terms, 0, terms.startsAt().isAfter(now) ? terms.startsAt() : now, 0, 0, List.of(), 0);
    }

    public boolean renews() {
        return terms.renewsAt(periodEnd);
    }

    long wouldCarry() {
        return renews() ? Math.min(cap, free) : 0;
    }

    Item deadline() {
        return new Item(
                renews() ? periodEnd : requireNonNull(terms.endsAt()), Kind.PERIOD_END, terms.sequence(), terms.id());
    }

    LiveAllowance with(Allowance newTerms) {
        return new LiveAllowance(newTerms, period, periodEnd, cap, room, grants, free);
    }

    LiveAllowance after(GrantChange change) {
        long more = change.after().freeUntil(periodEnd) - change.before().freeUntil(periodEnd);
        return new LiveAllowance(terms, period, periodEnd, cap, room, grants, free + more);
    }

    LiveAllowance afterCarrying(long credits) {
        return new LiveAllowance(terms, period, periodEnd, cap, room - credits, grants, free);
    }

    /** The next period, which this grant opens. The grants that go on have had their ends moved to its end. */
    LiveAllowance renewedBy(LiveGrant newest, LiveGrants all) {
        Instant end = requireNonNull(newest.terms().expiresAt());
        List<String> goingOn = new ArrayList<>();
        long carried = 0;
        for (String grantId : grants) {
            LiveGrant grant = all.find(grantId);
            if (grant != null && end.equals(grant.terms().expiresAt())) {
                goingOn.add(grantId);
                carried += grant.free();
            }
        }
        goingOn.add(newest.terms().id());
        return new LiveAllowance(
                terms,
                period + 1,
                end,
                terms.rolloverCap(),
                cap - carried,
                List.copyOf(goingOn),
                carried + newest.free());
    }
}
