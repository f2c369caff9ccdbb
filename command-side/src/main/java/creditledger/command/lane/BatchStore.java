package creditledger.command.lane;

import creditledger.store.AccountAppend;
import creditledger.store.Appender;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** A batch's two calls to the store. */
@Component
final class BatchStore {
    private final EntryReader reader;
    private final Appender appender;
    private final AccountCache accounts;

    BatchStore(EntryReader reader, Appender appender, AccountCache accounts) {
        this.reader = reader;
        this.appender = appender;
        this.accounts = accounts;
    }

    BatchMemory lookUp(List<Share> batch) {
        Set<Probe> asked = new HashSet<>(batch.size() * 8);
        for (Share share : batch) {
            CachedAccount cached = accounts.peek(share.account());
            asked.add(Probe.head(share.account()));
            share.addProbes(asked, cached == null ? null : cached.state());
        }
        return new BatchMemory(reader, asked, reader.lookUp(asked));
    }

    /** Returns the accounts that were skipped. */
    Set<String> append(BatchMemory memory, List<AccountAppend> appends) {
        return appender.append(memory.now(), appends);
    }
}
