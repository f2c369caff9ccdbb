package creditledger.command.account.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.AllowanceEvent.AllowanceChanged;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.GrantExtended;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.value.Allowance;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.state.LiveAllowance;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What happens at the end of an allowance's period. The events are recorded together, so nobody sees only some. */
final class RenewalRules {
    private RenewalRules() {}

    static List<AccountEvent> atPeriodEnd(DecisionContext account, LiveAllowance allowance, Instant time) {
        Allowance terms = allowance.terms();
        boolean fits = terms.periods() != null || account.balance().granted() + terms.amount() <= Limits.MAX_AMOUNT;
        return allowance.renews() && fits ? renew(account, allowance) : end(account, allowance, time);
    }

    private static List<AccountEvent> renew(DecisionContext account, LiveAllowance allowance) {
        Allowance terms = allowance.terms();
        int number = allowance.period() + 1;
        if (terms.periods() != null) {
            Grant sold = account.grant(Ids.periodGrant(terms.id(), number)).orElseThrow();
            List<AccountEvent> events = rollOver(account, allowance, requireNonNull(sold.expiresAt()));
            events.add(GrantRules.started(account, sold));
            return events;
        }
        Instant end = number == 1
                ? terms.periodEndAfter(allowance.periodEnd())
                : terms.periodEndFollowing(allowance.periodEnd());
        List<AccountEvent> events = rollOver(account, allowance, end);
        long sequence = account.nextSequence() + events.size();
        events.add(GrantRules.granted(account, terms.grantOf(number, sequence, allowance.periodEnd(), end)));
        return events;
    }

    /** Free credits carry over up to the cap, newest first. A grant goes on if any of its credits carry or are held. */
    private static List<AccountEvent> rollOver(DecisionContext account, LiveAllowance allowance, Instant nextEnd) {
        List<AccountEvent> events = new ArrayList<>();
        long room = allowance.cap();
        for (int i = allowance.grants().size() - 1; i >= 0; i--) {
            LiveGrant live = account.state().grants().find(allowance.grants().get(i));
            if (live == null || live.terms().revoked()) {
                continue;
            }
            Grant grant = live.terms();
            long carried = Math.min(live.free(), room);
            room -= carried;
            if (live.free() > carried) {
                events.add(GrantRules.expired(grant, live.free() - carried));
            }
            if (carried + live.pinned() > 0) {
                events.add(
                        new GrantExtended(grant.expiringAt(nextEnd), Posting.ifAny(Move.CARRY, grant.id(), carried)));
            }
        }
        return events;
    }

    /** Even a grant that is used up gets the earlier end, because that decides what a refund to it does. */
    private static List<AccountEvent> end(DecisionContext account, LiveAllowance allowance, Instant time) {
        Allowance terms = allowance.terms();
        List<String> unstarted = IntStream.rangeClosed(allowance.period() + 1, requireNonNullElse(terms.periods(), 0))
                .mapToObj(number -> Ids.periodGrant(terms.id(), number))
                .toList();
        List<AccountEvent> events = new ArrayList<>();
        for (Grant grant : unrevoked(account, allowance.grants())) {
            if (account.freeIn(grant) > 0 || !grant.endedBy(time)) {
                events.add(GrantRules.expired(grant.expiringAt(time), account.freeIn(grant)));
            }
        }
        for (Grant grant : unrevoked(account, unstarted)) {
            events.add(new GrantRevoked(
                    grant.asRevoked(), GrantRules.takeBack(account, grant, account.scheduledIn(grant)), 0));
        }
        events.add(new AllowanceChanged(EntryType.ALLOWANCE_EXPIRED, terms.endingAt(time)));
        return events;
    }

    private static List<Grant> unrevoked(DecisionContext account, List<String> grantIds) {
        Map<String, Grant> grants = account.grants(grantIds);
        return grantIds.stream()
                .map(id -> requireNonNull(grants.get(id)))
                .filter(grant -> !grant.revoked())
                .toList();
    }
}
