package creditledger.command.writer;

import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.command.writer.AccountCache.CachedAccount;
import creditledger.command.writer.BatchLookup.AccountLookup;
import creditledger.command.writer.CommandQueue.AccountBatch;
import creditledger.store.AccountAppend;
import creditledger.store.NewEntry;
import creditledger.store.Probe;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a batch has decided for one account and not yet stored: entries, decisions, and the next wake-up. */
final class PendingAppend {
    private static final int POSTINGS_PER_WEIGHT = 8;

    private final AccountBatch part;
    private final CachedAccount cached;
    private final AccountLookup lookup;
    private final String head;
    private final List<NewEntry> entries = new ArrayList<>(2);
    private final List<Decision> decisions = new ArrayList<>(2);
    private @Nullable Instant wakeBy;
    private boolean woken;
    private boolean stale;
    private boolean replays;
    private int weight;

    PendingAppend(AccountBatch part, CachedAccount cached, AccountLookup lookup) {
        this.part = part;
        this.cached = cached;
        this.lookup = lookup;
        this.head = cached.state().hash();
    }

    String account() {
        return part.account();
    }

    List<QueuedCommand> commands() {
        return part.commands();
    }

    CachedAccount cached() {
        return cached;
    }

    AccountLookup lookup() {
        return lookup;
    }

    /** The account's time, which is never before its last entry. */
    Instant now() {
        return cached.state().timeAt(lookup.now());
    }

    boolean hasUndecided() {
        return decisions.size() < commands().size();
    }

    /** Commands are decided in order, and those that are not reached wait for the next batch. */
    QueuedCommand nextUndecided() {
        return commands().get(decisions.size());
    }

    /** Takes an entry that the aggregate has applied. If it has a key, it answers the command that is being decided. */
    void addEntry(Entry entry) {
        Probe key =
                entry.origin().idempotencyKey() == null ? null : nextUndecided().key();
        NewEntry added = key == null
                ? NewEntry.of(entry)
                : NewEntry.of(entry, key, nextUndecided().fingerprint());
        entries.add(added);
        lookup.add(added);
        weight += 1 + entry.event().postings().size() / POSTINGS_PER_WEIGHT;
    }

    void addDecision(Decision decision) {
        decisions.add(decision);
        replays |= decision instanceof Decision.Replayed;
    }

    /** Roughly what the entries cost to store, where an ordinary entry is 1. */
    int weight() {
        return weight;
    }

    void wakeBy(Instant time) {
        wakeBy = wakeBy == null || time.isBefore(wakeBy) ? time : wakeBy;
    }

    /** The stored wake-up is being served, so only what is scheduled from here on counts. */
    void markWoken() {
        woken = true;
        wakeBy = null;
    }

    /** Another writer has moved the account's head, so none of this may be stored. */
    void markStale() {
        stale = true;
    }

    boolean isStale() {
        return stale;
    }

    /** Even without entries, an append hands back a contended account's turn and makes a replay wait for the standby. */
    boolean needsAppend() {
        return !stale && (!entries.isEmpty() || woken || replays || isContended());
    }

    AccountAppend toAppend() {
        return new AccountAppend(account(), head, entries, wakeBy, woken, isContended());
    }

    void finishCommands() {
        for (int i = 0; i < decisions.size(); i++) {
            commands().get(i).finish(decisions.get(i));
        }
    }

    private boolean isContended() {
        return commands().get(0).isContended();
    }
}
