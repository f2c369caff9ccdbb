package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.GrantEvent.GrantExtended;
import creditledger.api.event.GrantEvent.GrantStarted;
import creditledger.api.value.Allowance;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.state.LiveGrants.GrantChange;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An account's allowances that have not ended. */
public final class LiveAllowances {
    private final Map<String, LiveAllowance> byId = new TreeMap<>();
    private final LiveGrants grants;
    private final Schedule schedule;

    /** One allowance before and after an event. It is null before its start and after its end. */
    record AllowanceChange(
            @Nullable LiveAllowance before, @Nullable LiveAllowance after) {
        /** The grants that went on into a new period, and that period's own. */
        List<String> renewedGrants() {
            return before != null && after != null && after.period() > before.period() ? after.grants() : List.of();
        }
    }

    LiveAllowances(LiveGrants grants, Schedule schedule) {
        this.grants = grants;
        this.schedule = schedule;
    }

    public @Nullable LiveAllowance find(String allowanceId) {
        return byId.get(allowanceId);
    }

    /** The allowance that brought the grant, if one did and it has not ended. */
    public @Nullable LiveAllowance ofGrant(String grantId) {
        String allowanceId = Ids.allowanceOf(grantId);
        return allowanceId == null ? null : byId.get(allowanceId);
    }

    public int size() {
        return byId.size();
    }

    List<LiveAllowance> toList() {
        return List.copyOf(byId.values());
    }

    List<AllowanceChange> changesBy(AccountEvent event, Instant now, List<GrantChange> grantChanges) {
        Allowance terms = event.allowance();
        if (terms != null) {
            LiveAllowance before = byId.get(terms.id());
            LiveAllowance after = before == null ? LiveAllowance.starting(terms, now) : before.with(terms);
            return List.of(new AllowanceChange(before, event.type() == EntryType.ALLOWANCE_EXPIRED ? null : after));
        }
        return byId.isEmpty() ? List.of() : changesThroughGrants(event, grantChanges);
    }

    private List<AllowanceChange> changesThroughGrants(AccountEvent event, List<GrantChange> grantChanges) {
        boolean opensPeriod = event instanceof CreditsGranted || event instanceof GrantStarted;
        Map<String, LiveAllowance> changed = new HashMap<>(2);
        for (GrantChange change : grantChanges) {
            update(
                    changed,
                    change.grantId(),
                    allowance -> opensPeriod ? allowance.renewedBy(change.after(), grants) : allowance.after(change));
        }
        for (Posting posting : event.postings()) {
            // What a renewal itself carries is counted when the new period opens.
            if (posting.move() == Move.CARRY && !(event instanceof GrantExtended)) {
                update(changed, posting.grantId(), allowance -> allowance.afterCarrying(posting.amount()));
            }
        }
        List<AllowanceChange> changes = new ArrayList<>(changed.size());
        changed.forEach((id, after) -> changes.add(new AllowanceChange(byId.get(id), after)));
        return changes;
    }

    private void update(Map<String, LiveAllowance> changed, String grantId, UnaryOperator<LiveAllowance> change) {
        LiveAllowance allowance = ofGrant(grantId);
        if (allowance != null) {
            String id = allowance.terms().id();
            changed.put(id, change.apply(changed.getOrDefault(id, allowance)));
        }
    }

    void apply(AllowanceChange change) {
        LiveAllowance before = change.before();
        LiveAllowance after = change.after();
        if (after == null) {
            byId.remove(requireNonNull(before).terms().id());
        } else {
            byId.put(after.terms().id(), after);
        }
        schedule.replace(before == null ? null : before.deadline(), after == null ? null : after.deadline());
    }
}
