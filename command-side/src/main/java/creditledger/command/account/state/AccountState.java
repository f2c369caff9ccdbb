package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.entry.SealedEntry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.EntryType;
import creditledger.api.event.OperationEvent;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.value.Balance;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.LimitCount;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Origin;
import creditledger.command.account.state.GrantLosses.Loss;
import creditledger.command.account.state.LiveAllowances.AllowanceChange;
import creditledger.command.account.state.LiveGrants.GrantChange;
import creditledger.command.account.state.Schedule.Item;
import creditledger.command.account.state.Schedule.Kind;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fold of an account's entries. It keeps only what a later command may need without naming it. */
public final class AccountState {
    private final Schedule schedule = new Schedule();
    private final LiveGrants grants = new LiveGrants(schedule);
    private final LiveAllowances allowances = new LiveAllowances(grants, schedule);
    private final Expiries expiries = new Expiries();
    private final LiveLimits limits = new LiveLimits();
    private final Set<String> openBudgets = new TreeSet<>();
    private final Map<String, Hold> holds = new HashMap<>(2);
    private final GrantLosses losses = new GrantLosses();
    private Balance balance = Balance.ZERO;
    private long sequence;
    private String hash = EntryHash.START;
    private Instant recordedAt = Instant.EPOCH;
    private boolean fromSnapshot;
    private @Nullable RegionState regions;

    public static AccountState from(AccountSnapshot snapshot) {
        AccountState state = new AccountState();
        state.fromSnapshot = true;
        state.balance = snapshot.balance();
        state.regions = snapshot.regions() == null ? null : new RegionState(snapshot.regions());
        state.sequence = snapshot.sequence();
        state.hash = snapshot.hash();
        state.recordedAt = snapshot.recordedAt();
        state.apply(
                snapshot.grants().stream().map(GrantChange::making).toList(),
                snapshot.allowances().stream()
                        .map(allowance -> new AllowanceChange(null, allowance))
                        .toList());
        snapshot.limits().forEach(state.limits::put);
        state.openBudgets.addAll(snapshot.budgets());
        snapshot.holds().forEach(hold -> state.replace(null, Hold.from(hold)));
        requireNonNullElse(snapshot.losses(), List.<Loss>of()).forEach(state.losses::put);
        return state;
    }

    public AccountSnapshot snapshot() {
        return new AccountSnapshot(
                sequence,
                hash,
                recordedAt,
                balance,
                grants.oldestFirst().toList(),
                schedule.idsOf(Kind.HOLD_EXPIRY)
                        .map(id -> requireNonNull(holds.get(id)).snapshot())
                        .toList(),
                regions == null ? null : regions.snapshot(),
                losses.toList(),
                List.copyOf(openBudgets),
                allowances.toList(),
                limits.snapshot());
    }

    /** The entry that would record the event next. It changes nothing until it is applied. */
    public SealedEntry entryFor(
            String account, Instant now, Origin origin, AccountEvent event, List<LimitCount> counts) {
        List<GrantChange> changes = grants.changesBy(event);
        NextExpiry next = expiries.nextAfter(changes, allowances.changesBy(event, now, changes));
        return SealedEntry.of(
                new Entry(account, sequence + 1, now, origin, event, balanceAfter(event, changes), next, counts, ""),
                hash);
    }

    private Balance balanceAfter(AccountEvent event, List<GrantChange> changes) {
        long restricted = balance.restricted();
        for (GrantChange change : changes) {
            restricted += change.after().terms().appliesTo() == null ? 0 : change.inFree();
        }
        return event.balanceAfter(balance).withRestricted(restricted);
    }

    /** Refuses an entry that does not follow, so that nothing is ever decided on a damaged history. */
    public void apply(Entry entry) {
        AccountEvent event = entry.event();
        List<GrantChange> changes = grants.changesBy(event);
        if (entry.sequence() != sequence + 1 || !entry.balance().equals(balanceAfter(event, changes))) {
            throw new IllegalStateException(
                    "Entry " + entry.sequence() + " of " + entry.account() + " does not follow entry " + sequence);
        }
        apply(changes, allowances.changesBy(event, entry.recordedAt(), changes));
        losses.apply(event);
        limits.apply(entry);
        if (event instanceof OperationEvent change) {
            applyToHold(change, entry.counts());
        }
        if (event instanceof BudgetChanged change && change.step() != EntryType.BUDGET_RECOVERED) {
            applyToBudget(change.budget());
        }
        if (RegionState.concerns(event)) {
            regions().apply(event);
        }
        balance = entry.balance();
        sequence = entry.sequence();
        hash = entry.hash();
        recordedAt = entry.recordedAt();
    }

    private void apply(List<GrantChange> grantChanges, List<AllowanceChange> allowanceChanges) {
        expiries.apply(grantChanges, allowanceChanges);
        grantChanges.forEach(grants::apply);
        for (AllowanceChange change : allowanceChanges) {
            allowances.apply(change);
            markHeldOver(change.renewedGrants());
        }
    }

    private void markHeldOver(List<String> renewedGrants) {
        if (renewedGrants.stream().map(grants::find).anyMatch(grant -> grant != null && grant.pinned() > 0)) {
            Set<String> grantIds = Set.copyOf(renewedGrants);
            holds.replaceAll((id, hold) -> hold.afterRenewalOf(grantIds));
        }
    }

    private void applyToHold(OperationEvent event, List<LimitCount> counts) {
        Hold before = holds.remove(event.operationId());
        replace(
                before,
                event.operation().open()
                        ? (before == null ? Hold.opening(event.operation()) : before).after(event, counts)
                        : null);
    }

    private void replace(@Nullable Hold before, @Nullable Hold after) {
        if (after != null) {
            holds.put(after.operation().id(), after);
        }
        schedule.replace(before == null ? null : before.expiry(), after == null ? null : after.expiry());
    }

    private void applyToBudget(Budget budget) {
        if (budget.status() == BudgetStatus.OPEN || budget.status() == BudgetStatus.CLOSING) {
            openBudgets.add(budget.id());
        } else {
            openBudgets.remove(budget.id());
        }
    }

    public long sequence() {
        return sequence;
    }

    public String hash() {
        return hash;
    }

    /** Whether this rests on a snapshot, and not on the entries alone. */
    public boolean fromSnapshot() {
        return fromSnapshot;
    }

    public int liveItems() {
        int repayments = regions == null ? 0 : regions.repaid().runs();
        return grants.size()
                + holds.size()
                + losses.size()
                + allowances.size()
                + limits.size()
                + limits.counts()
                + repayments;
    }

    /** The clock's time, or the last entry's if the clock has since gone back. */
    public Instant timeAt(Instant clock) {
        return clock.isBefore(recordedAt) ? recordedAt : clock;
    }

    public @Nullable Item nextDue() {
        return schedule.first();
    }

    public boolean hasMoreDueThan(int count, Instant now) {
        return schedule.hasMoreDueThan(count, now);
    }

    public Balance balance() {
        return balance;
    }

    public LiveGrants grants() {
        return grants;
    }

    public LiveAllowances allowances() {
        return allowances;
    }

    public LiveLimits limits() {
        return limits;
    }

    /** At home, whether a region may still be spending from a budget. */
    public boolean hasOpenBudget() {
        return !openBudgets.isEmpty();
    }

    /** The different restrictions of the live grants and allowances. */
    public Set<LabelFilter> restrictions() {
        Set<LabelFilter> all = new HashSet<>(grants.queues().restrictions());
        allowances
                .toList()
                .forEach(allowance ->
                        Stream.ofNullable(allowance.terms().appliesTo()).forEach(all::add));
        return all;
    }

    public Loss lossOf(String grantId) {
        return losses.of(grantId);
    }

    /** In a region whose budgets are all closed, the account's home, where new work belongs. */
    public @Nullable String homeToAskInstead() {
        return regions == null ? null : regions.homeToAskInstead();
    }

    public RegionState regions() {
        if (regions == null) {
            regions = new RegionState(null);
        }
        return regions;
    }

    public @Nullable Hold hold(String operationId) {
        return holds.get(operationId);
    }

    public int openHolds() {
        return holds.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AccountState state && snapshot().equals(state.snapshot());
    }

    @Override
    public int hashCode() {
        return hash.hashCode();
    }
}
