package creditledger.command.writer;

import creditledger.api.command.Decision;
import creditledger.api.command.Gate;
import creditledger.api.command.KeyedCommand;
import creditledger.api.entry.Entry;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.command.writer.AccountCache.CachedAccount;
import creditledger.command.writer.CommandQueue.AccountBatch;
import creditledger.command.writer.QueuedCommand.Group;
import creditledger.command.writer.QueuedCommand.Mode;
import creditledger.store.EntryReader;
import creditledger.store.NewEntry;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides a command on a copy of its account, and stores nothing. It uses neither a lane nor the writer's cache. */
@Component
public final class Previews {
    private static final int MOST_WAIT_SECONDS = 2;
    private static final int MOST_ATTEMPTS = 3;

    /** Caps the previews under way, because each holds a whole account in memory. */
    private final Semaphore permits = new Semaphore(2, true);

    private final EntryReader reader;
    private final AccountLoader loader;
    private final Snapshotter snapshotter;
    private final WriterSettings settings;
    private final AggregateDispatcher aggregate;
    private final Gate gate;

    /**
     * How a command would end.
     *
     * @param entries its own entry, and those that would follow from it at once
     */
    public record Result(Decision decision, List<Entry> entries) {}

    Previews(
            EntryReader reader,
            AccountLoader loader,
            Snapshotter snapshotter,
            WriterSettings settings,
            AggregateDispatcher aggregate,
            Gate gate) {
        this.reader = reader;
        this.loader = loader;
        this.snapshotter = snapshotter;
        this.settings = settings;
        this.aggregate = aggregate;
        this.gate = gate;
    }

    /** The command is decided as a new request, whatever its idempotency key has been used for. */
    public Result of(KeyedCommand command) throws InterruptedException {
        Problem refusal = gate.refusalsIfSent(List.of(command)).get(0);
        if (refusal != null) {
            throw new RefusedException(refusal);
        }
        if (!permits.tryAcquire(MOST_WAIT_SECONDS, TimeUnit.SECONDS)) {
            throw new RefusedException(Refusal.UNAVAILABLE, "This node is busy with other previews. Retry");
        }
        try {
            for (int i = 0; i < MOST_ATTEMPTS; i++) {
                Result result = attempt(command);
                if (result != null) {
                    return result;
                }
            }
            throw new RefusedException(Refusal.UNAVAILABLE, "The account kept changing during the preview. Retry");
        } finally {
            permits.release();
        }
    }

    /** Null if a writer changed what the command looks at while it was being decided. */
    private @Nullable Result attempt(KeyedCommand command) {
        String account = command.account();
        Group group = new Group(account, Mode.EACH);
        group.add(command, decision -> {});
        AccountBatch part = new AccountBatch(account, group.commands());
        AccountCache copies = new AccountCache(loader, snapshotter, settings);
        BatchLookup lookup = new BatchLookup(reader, List.of(part), copies);
        CachedAccount copy = copies.atHead(account, lookup.head(account));
        try {
            return copy == null ? null : decide(command, new PendingAppend(part, copy, lookup.of(account)));
        } catch (BatchLookup.HeadMoved e) {
            return null;
        }
    }

    /** What was due before the command has no key, and is left out because it happens in any case. */
    private Result decide(KeyedCommand command, PendingAppend pending) {
        Decision decision = aggregate.dispatch(command, pending);
        return new Result(
                decision,
                pending.toAppend().entries().stream()
                        .map(NewEntry::entry)
                        .dropWhile(entry -> entry.origin().idempotencyKey() == null)
                        .toList());
    }
}
