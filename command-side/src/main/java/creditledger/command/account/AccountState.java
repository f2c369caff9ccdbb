package creditledger.command.account;

import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.entry.SealedEntry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent;
import creditledger.api.value.Balance;
import creditledger.api.value.Grant;
import creditledger.api.value.Origin;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fold of an account's entries. It keeps live state only, so its size does not grow with history. */
public final class AccountState {
    private final LiveGrants grants = new LiveGrants();
    private final OpenHolds holds = new OpenHolds();
    private Balance balance = Balance.ZERO;
    private long sequence;
    private String hash = EntryHash.START;
    private Instant recordedAt = Instant.EPOCH;
    private boolean fromSnapshot;
    private @Nullable Regional regional;

    public static AccountState from(AccountSnapshot snapshot) {
        AccountState state = new AccountState();
        state.fromSnapshot = true;
        state.balance = snapshot.balance();
        state.regional = snapshot.regions() == null ? null : new Regional(snapshot.regions());
        state.sequence = snapshot.sequence();
        state.hash = snapshot.hash();
        state.recordedAt = snapshot.recordedAt();
        snapshot.grants().forEach(state.grants::put);
        snapshot.holds().forEach(hold -> state.holds.add(Hold.from(hold)));
        return state;
    }

    public AccountSnapshot snapshot() {
        return new AccountSnapshot(
                sequence,
                hash,
                recordedAt,
                balance,
                grants.oldestFirst().toList(),
                holds.inDeadlineOrder().map(Hold::snapshot).toList(),
                regional == null ? null : regional.snapshot());
    }

    /** The entry that would record the event next. It changes nothing until it is applied. */
    SealedEntry entryFor(String account, Instant now, Origin origin, AccountEvent event) {
        Balance after = balance.after(event.postings());
        return SealedEntry.of(
                new Entry(account, sequence + 1, now, origin, event, after, grants.nextExpiryAfter(event), ""), hash);
    }

    /** Refuses an entry that does not follow, so that nothing is ever decided on a damaged history. */
    public void apply(Entry entry) {
        if (entry.sequence() != sequence + 1
                || !entry.balance().equals(balance.after(entry.event().postings()))) {
            throw new IllegalStateException(
                    "Entry " + entry.sequence() + " of " + entry.account() + " does not follow entry " + sequence);
        }
        grants.apply(entry.event());
        if (entry.event() instanceof OperationEvent event) {
            holds.apply(event);
        }
        if (Regional.concerns(entry.event())) {
            regional().apply(entry.event());
        }
        balance = entry.balance();
        sequence = entry.sequence();
        hash = entry.hash();
        recordedAt = entry.recordedAt();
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
        return grants.size() + holds.size();
    }

    public boolean holds(String operationId) {
        return holds.get(operationId) != null;
    }

    /** The clock's time, or the last entry's if the clock has since gone back. */
    public Instant timeAt(Instant clock) {
        return clock.isBefore(recordedAt) ? recordedAt : clock;
    }

    /** When something next expires. A grant with nothing free has no deadline, because it gets no entry. */
    public @Nullable Instant nextDeadline() {
        Grant grant = grants.nextToExpire();
        Hold hold = holds.nextToExpire();
        Instant grantDeadline = grant == null ? null : grant.expiresAt();
        return hold == null || (grantDeadline != null && grantDeadline.isBefore(hold.deadline()))
                ? grantDeadline
                : hold.deadline();
    }

    public boolean hasMoreDueThan(int count, Instant now) {
        return liveItems() > count
                && Stream.concat(grants.dueAt(now), holds.dueAt(now))
                        .skip(count)
                        .findAny()
                        .isPresent();
    }

    Balance balance() {
        return balance;
    }

    LiveGrants grants() {
        return grants;
    }

    Regional regional() {
        if (regional == null) {
            regional = new Regional(null);
        }
        return regional;
    }

    OpenHolds openHolds() {
        return holds;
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
