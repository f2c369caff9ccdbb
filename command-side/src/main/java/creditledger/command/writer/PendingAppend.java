package creditledger.command.writer;

import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.command.writer.AccountCache.CachedAccount;
import creditledger.command.writer.BatchLookup.AccountLookup;
import creditledger.command.writer.CommandQueue.AccountBatch;
import creditledger.store.AccountAppend;
import creditledger.store.NewEntry;
import creditledger.store.Probe;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a batch has decided for one account and not yet stored: entries, decisions, and the next wake-up. */
final class PendingAppend {
    private static final int POSTINGS_PER_WEIGHT = 8;
    private static final Set<EntryType> DUE_STEPS =
            Set.of(EntryType.GRANTED, EntryType.GRANT_STARTED, EntryType.ALLOWANCE_EXPIRED);
    private static final Set<EntryType> COMMAND_STEPS = Set.of(EntryType.ALLOWANCE_STARTED, EntryType.ALLOWANCE_ENDED);

    private final AccountBatch part;

    private final AccountLookup lookup;
    private final String head;
    private final List<NewEntry> entries = new ArrayList<>(2);
    private final List<Decision> decisions = new ArrayList<>(2);
    private CachedAccount cached;
    private @Nullable QueuedCommand deciding;
    private @Nullable Instant wakeBy;
    private boolean woken;
    private boolean stale;
    private boolean replays;
    private boolean undone;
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

    /** After an undo the rest waits for the next batch, because each undo loads the account again. */
    boolean hasUndecided() {
        return !undone && decisions.size() < commands().size();
    }

    /** Commands are decided in order, and those that are not reached wait for the next batch. */
    QueuedCommand nextUndecided() {
        return commands().get(decisions.size());
    }

    void startDeciding(QueuedCommand queued) {
        deciding = queued;
    }

    /** Takes an entry that the aggregate has applied. If it has a key, it answers the command that is being decided. */
    void addEntry(Entry entry) {
        QueuedCommand answered = entry.origin().idempotencyKey() == null ? null : deciding;
        Probe key = answered == null ? null : answered.key();
        NewEntry added =
                answered == null || key == null ? NewEntry.of(entry) : NewEntry.of(entry, key, answered.fingerprint());
        entries.add(added);
        lookup.add(added);
        weight += 1 + entry.event().postings().size() / POSTINGS_PER_WEIGHT;
    }

    int entryCount() {
        return entries.size();
    }

    /** Keeps only the first {@code kept} entries. A state cannot be undone, so they are applied to a reloaded one. */
    void undoAllBut(int kept, CachedAccount stored) {
        lookup.removeNewest(entries.size() - kept);
        entries.subList(kept, entries.size()).clear();
        entries.forEach(entry -> stored.state().apply(entry.entry()));
        cached = stored;
        undone = true;
    }

    /**
     * Marks the steps among the entries from this index on, so that readers of the feed can judge each by its net effect.
     * What was due comes first, and is a step if it starts a grant or ends an allowance. The rest is one if it is atomic,
     * or starts or ends an allowance.
     */
    void markSteps(int from, boolean atomic) {
        if (entries.size() - from < 2) {
            return;
        }
        int due = from;
        boolean renews = false;
        for (; due < entries.size() && entries.get(due).entry().origin().idempotencyKey() == null; due++) {
            renews |= DUE_STEPS.contains(typeAt(due));
        }
        if (renews) {
            markStep(from, due);
        }
        if (atomic || (due < entries.size() && COMMAND_STEPS.contains(typeAt(due)))) {
            markStep(due, entries.size());
        }
    }

    private EntryType typeAt(int index) {
        return entries.get(index).entry().event().type();
    }

    private void markStep(int from, int to) {
        for (int i = from; i < to; i++) {
            entries.set(i, entries.get(i).withStepSize(i == to - 1 ? to - from : 0));
        }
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
