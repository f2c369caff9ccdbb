package creditledger.command.lane;

import static java.util.Objects.requireNonNull;

import creditledger.store.AccountAppend;
import creditledger.store.Appended;
import creditledger.store.Appender;
import creditledger.store.EntryReader;
import creditledger.store.Findings;
import creditledger.store.Probe;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.stereotype.Component;

/** A batch's two calls to the store. Neither reads the accounts' heads while this node's {@link Streak} proves them. */
@Component
final class BatchStore {
    private final AtomicReference<Streak> streak = new AtomicReference<>(Streak.NONE);
    private final EntryReader reader;
    private final Appender appender;
    private final AccountCache accounts;

    /** The accounts that were skipped, and the number of the streak that the others are now confirmed in. */
    record Outcome(Set<String> skipped, long streak) {}

    BatchStore(EntryReader reader, Appender appender, AccountCache accounts) {
        this.reader = reader;
        this.appender = appender;
        this.accounts = accounts;
    }

    BatchMemory lookUp(List<Share> batch) {
        return lookUp(batch, streak());
    }

    private BatchMemory lookUp(List<Share> batch, Streak assumed) {
        Map<String, Head> vouched = new HashMap<>(batch.size() * 2);
        Set<Probe> asked = new HashSet<>(batch.size() * 8);
        for (Share share : batch) {
            CachedAccount cached = accounts.peek(share.account());
            if (cached != null && assumed.vouchesFor(cached)) {
                vouched.put(share.account(), cached.head());
            } else {
                asked.add(Probe.head(share.account()));
            }
            share.addProbes(asked, cached == null ? null : cached.state());
        }
        Findings findings = reader.lookUp(asked);
        boolean unbroken = findings.feedHash().equals(assumed.feedHash())
                || findings.feedHash().equals(endOf(assumed.number(), ""));
        if (!unbroken && !vouched.isEmpty()) {
            return lookUp(batch, Streak.NONE);
        }
        return new BatchMemory(reader, asked, findings, vouched, (unbroken ? assumed : Streak.NONE).number());
    }

    Outcome append(BatchMemory memory, List<AccountAppend> appends) {
        // What the other lanes have added since the lookup is about other accounts.
        Appended appended = appender.append(memory.now(), endOf(memory.streak(), memory.feedHash()), appends);
        return new Outcome(
                appended.skipped(),
                streak.updateAndGet(last -> last.after(appended)).number());
    }

    private String endOf(long number, String ifOver) {
        Streak current = streak();
        return current.number() == number && current.appends() > 0 ? current.feedHash() : ifOver;
    }

    private Streak streak() {
        return requireNonNull(streak.get());
    }
}
