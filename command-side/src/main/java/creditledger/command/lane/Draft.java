package creditledger.command.lane;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.store.AccountAppend;
import creditledger.store.NewEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.MetaData;
import org.jspecify.annotations.Nullable;

/** One account's part of a batch between its lookup and its commit: entries, decisions and the wake-up it needs. */
final class Draft {
    private static final String KEY = "draft";
    private static final int POSTINGS_PER_WEIGHT = 8;

    private final Share share;
    private final CachedAccount cached;
    private final BatchMemory memory;
    private final String head;
    private final List<NewEntry> entries = new ArrayList<>(2);
    private final List<Decision> decisions = new ArrayList<>(2);
    private @Nullable Instant wakeBy;
    private boolean woken;
    private boolean stale;
    private boolean replays;
    private int weight;

    Draft(Share share, CachedAccount cached, BatchMemory memory) {
        this.share = share;
        this.cached = cached;
        this.memory = memory;
        this.head = cached.state().hash();
    }

    /** The draft that a command or a deadline is part of. */
    static Draft of(Message<?> message) {
        return (Draft)
                requireNonNull(message.getMetaData().get(KEY), "Commands reach an account only through its lane");
    }

    MetaData asMetaData() {
        return MetaData.with(KEY, this);
    }

    String account() {
        return share.account();
    }

    List<Job> jobs() {
        return share.jobs();
    }

    CachedAccount cached() {
        return cached;
    }

    StoreLookup lookup() {
        return new StoreLookup(account(), memory);
    }

    /** Takes an entry that the aggregate has applied for the job being decided. */
    void stage(Entry entry) {
        NewEntry staged = entry.origin().idempotencyKey() != null
                        && jobs().get(decisions.size()).task() instanceof Task.Keyed keyed
                ? NewEntry.of(entry, keyed.key(), keyed.fingerprint())
                : NewEntry.of(entry);
        entries.add(staged);
        memory.add(staged);
        weight += 1 + entry.event().postings().size() / POSTINGS_PER_WEIGHT;
    }

    /** Ends the job being decided. Jobs are decided in order, and those not reached wait for the next batch. */
    void decided(Decision decision) {
        decisions.add(decision);
        replays |= decision instanceof Decision.Replayed;
    }

    void wakeBy(Instant time) {
        wakeBy = wakeBy == null || time.isBefore(wakeBy) ? time : wakeBy;
    }

    /** The stored wake-up is being served, so only what is scheduled from here on counts. */
    void wake() {
        woken = true;
        wakeBy = null;
    }

    void markStale() {
        stale = true;
    }

    boolean stale() {
        return stale;
    }

    int weight() {
        return weight;
    }

    /** Even without entries, an append hands back a contended account's turn and makes a replay wait for the standby. */
    boolean needsAppend() {
        return !stale
                && (!entries.isEmpty() || woken || replays || jobs().get(0).contended());
    }

    AccountAppend toAppend() {
        return new AccountAppend(
                account(), head, entries, wakeBy, woken, jobs().get(0).contended());
    }

    void finishJobs() {
        for (int i = 0; i < decisions.size(); i++) {
            jobs().get(i).finish(decisions.get(i));
        }
    }
}
