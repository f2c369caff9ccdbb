package creditledger.command.lane;

import creditledger.store.AccountAppend;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Decides a batch with one lookup and stores it with one append. No job is finished before that has committed. */
@Component
final class GroupCommit {
    /** What does not fit these waits for the next batch, which keeps a batch well inside the store's time limit. */
    private static final int MOST_WEIGHT = 4_000;

    private static final long MOST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final BatchStore store;
    private final AccountCache accounts;
    private final Dispatcher dispatcher;

    GroupCommit(BatchStore store, AccountCache accounts, Dispatcher dispatcher) {
        this.store = store;
        this.accounts = accounts;
        this.dispatcher = dispatcher;
    }

    void run(List<Share> batch) {
        if (batch.isEmpty()) {
            return;
        }
        BatchMemory memory = store.lookUp(batch);
        List<Draft> drafts = new ArrayList<>(batch.size());
        try {
            decide(batch, memory, drafts);
            List<AccountAppend> appends = drafts.stream()
                    .filter(Draft::needsAppend)
                    .map(Draft::toAppend)
                    .toList();
            Set<String> skipped = appends.isEmpty() ? Set.of() : store.append(memory, appends);
            drafts.forEach(draft -> conclude(draft, skipped));
        } catch (RuntimeException | OutOfMemoryError e) {
            // These accounts have applied entries that may never have been stored.
            drafts.forEach(draft -> accounts.evict(draft.account()));
            throw e;
        }
    }

    private void decide(List<Share> batch, BatchMemory memory, List<Draft> drafts) {
        long start = System.nanoTime();
        int room = MOST_WEIGHT;
        for (Share share : batch) {
            if (share.repairsSnapshot()) {
                accounts.distrustSnapshot(share.account(), memory.head(share.account()));
            }
            CachedAccount account = accounts.atHead(share.account(), memory.head(share.account()));
            if (room <= 0 || System.nanoTime() - start > MOST_NANOS) {
                return;
            }
            if (account != null) {
                Draft draft = new Draft(share, account, memory);
                drafts.add(draft);
                dispatcher.decide(draft, room);
                room -= draft.weight();
            }
        }
    }

    private void conclude(Draft draft, Set<String> skipped) {
        if (!draft.stale() && !skipped.contains(draft.account())) {

            accounts.committed(draft.account(), draft.cached());
            draft.finishJobs();
        } else {
            accounts.evict(draft.account());
            draft.jobs().forEach(Job::lostRace);
        }
    }
}
