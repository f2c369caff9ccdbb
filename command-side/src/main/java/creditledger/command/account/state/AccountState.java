package creditledger.command.account.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.entry.SealedEntry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent;
import creditledger.api.value.Balance;
import creditledger.api.value.Origin;
import creditledger.command.account.state.GrantLosses.Loss;
import creditledger.command.account.state.Schedule.Item;
import creditledger.command.account.state.Schedule.Kind;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fold of an account's entries. It keeps live state only, so its size does not grow with history. */
public final class AccountState {
    private final Schedule schedule = new Schedule();
    private final LiveGrants grants = new LiveGrants(schedule);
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
        snapshot.grants().forEach(state.grants::put);
        snapshot.holds().forEach(hold -> state.open(Hold.from(hold)));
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
                losses.toList());
    }

    /** The entry that would record the event next. It changes nothing until it is applied. */
    public SealedEntry entryFor(String account, Instant now, Origin origin, AccountEvent event) {
        Balance after = event.balanceAfter(balance);
        return SealedEntry.of(
                new Entry(account, sequence + 1, now, origin, event, after, grants.nextExpiryAfter(event), ""), hash);
    }

    /** Refuses an entry that does not follow, so that nothing is ever decided on a damaged history. */
    public void apply(Entry entry) {
        if (entry.sequence() != sequence + 1
                || !entry.balance().equals(entry.event().balanceAfter(balance))) {
            throw new IllegalStateException(
                    "Entry " + entry.sequence() + " of " + entry.account() + " does not follow entry " + sequence);
        }
        grants.apply(entry.event());
        losses.apply(entry.event());
        if (entry.event() instanceof OperationEvent event) {
            applyToHold(event);
        }
        if (RegionState.concerns(entry.event())) {
            regions().apply(entry.event());
        }
        balance = entry.balance();
        sequence = entry.sequence();
        hash = entry.hash();
        recordedAt = entry.recordedAt();
    }

    private void applyToHold(OperationEvent event) {
        Hold before = holds.remove(event.operationId());
        if (before != null) {
            schedule.remove(before.expiry());
        }
        if (event.operation().open()) {
            open((before == null ? Hold.opening(event.operation()) : before).after(event));
        }
    }

    private void open(Hold hold) {
        holds.put(hold.operation().id(), hold);
        schedule.add(hold.expiry());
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
        return grants.size() + holds.size() + losses.size();
    }

    public boolean holds(String operationId) {
        return holds.get(operationId) != null;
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
