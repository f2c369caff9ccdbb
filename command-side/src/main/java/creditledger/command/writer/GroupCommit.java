package creditledger.command.writer;

import creditledger.api.command.RecordRepair;
import creditledger.api.value.FindingKind;
import creditledger.command.account.TenantAccount;
import creditledger.command.writer.AccountCache.CachedAccount;
import creditledger.command.writer.AccountCache.Head;
import creditledger.command.writer.CommandQueue.AccountBatch;
import creditledger.store.AccountAppend;
import creditledger.store.Appender;
import creditledger.store.EntryReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Decides a batch with one lookup and stores it with one append. No command is finished before that has committed. */
@Component
final class GroupCommit {
    /** A batch stops at this weight or this time, and the rest waits, which keeps it well inside the store's time limit. */
    private static final int MOST_WEIGHT = 4_000;

    private static final long MOST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final EntryReader reader;
    private final AccountCache accounts;
    private final StepDecider steps;
    private final Appender appender;

    GroupCommit(EntryReader reader, AccountCache accounts, AggregateDispatcher aggregate, Appender appender) {
        this.reader = reader;
        this.accounts = accounts;
        this.steps = new StepDecider(aggregate, accounts);
        this.appender = appender;
    }

    void run(List<AccountBatch> batch) {
        if (batch.isEmpty()) {
            return;
        }
        BatchLookup lookup = new BatchLookup(reader, batch, accounts);
        List<PendingAppend> decided = new ArrayList<>(batch.size());
        try {
            decideBatch(batch, lookup, decided);
            Set<String> skipped = append(decided, lookup.now());
            decided.forEach(pending -> finish(pending, skipped));
        } catch (RuntimeException | OutOfMemoryError e) {
            // These accounts have applied entries that may never have been stored.
            decided.forEach(pending -> accounts.evict(pending.account()));
            throw e;
        }
    }

    private void decideBatch(List<AccountBatch> batch, BatchLookup lookup, List<PendingAppend> decided) {
        long start = System.nanoTime();
        int room = MOST_WEIGHT;
        accounts.loadMissing(batch, lookup::head);
        for (AccountBatch part : batch) {
            Head head = lookup.head(part.account());
            if (repairsSnapshot(part)) {
                accounts.distrustSnapshot(part.account(), head);
            }
            CachedAccount account = accounts.atHead(part.account(), head);
            // The time is checked after loading, so that a slow load cannot make the batch's decisions too old.
            if (room <= 0 || System.nanoTime() - start > MOST_NANOS) {
                return;
            }
            if (account != null) {
                PendingAppend pending = new PendingAppend(part, account, lookup.of(part.account()));
                decided.add(pending);
                decideAccount(pending, room);
                room -= pending.weight();
            }
        }
    }

    private static boolean repairsSnapshot(AccountBatch part) {
        for (QueuedCommand queued : part.commands()) {
            if (queued.command() instanceof RecordRepair repair && repair.finding() == FindingKind.SNAPSHOT_DRIFT) {
                return true;
            }
        }
        return false;
    }

    /** Stops early when the account's entries outweigh {@code room}, or when a mass expiry has to be recorded first. */
    private void decideAccount(PendingAppend pending, int room) {
        try {
            if (pending.cached().state().hasMoreDueThan(TenantAccount.EXPIRIES_PER_DEADLINE, pending.now())) {
                steps.recordDue(pending);
                return;
            }
            while (pending.hasUndecided() && pending.weight() < room) {
                steps.decideNext(pending);
            }
        } catch (BatchLookup.HeadMoved e) {
            pending.markStale();
        }
    }

    /** Returns the accounts that the store skipped, because another writer got there first or the decision is too old. */
    private Set<String> append(List<PendingAppend> decided, Instant decidedAt) {
        List<AccountAppend> appends = decided.stream()
                .filter(PendingAppend::needsAppend)
                .map(PendingAppend::toAppend)
                .toList();
        return appends.isEmpty() ? Set.of() : appender.append(decidedAt, appends);
    }

    private void finish(PendingAppend pending, Set<String> skipped) {
        if (pending.isStale() || skipped.contains(pending.account())) {
            accounts.evict(pending.account());
            pending.commands().forEach(QueuedCommand::countConflict);
        } else {
            accounts.committed(pending.account(), pending.cached());
            pending.finishCommands();
        }
    }
}
