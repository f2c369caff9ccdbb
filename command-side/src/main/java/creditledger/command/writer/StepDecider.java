package creditledger.command.writer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AccountCommand.RecordDecline;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.Decision;
import creditledger.api.command.KeyedCommand;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.OperationStatus;
import creditledger.command.writer.AccountCache.CachedAccount;
import creditledger.command.writer.QueuedCommand.Mode;
import creditledger.store.KnownEntry;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides an account's next step: a wake-up, one command or an atomic batch. A key that has an entry is replayed. */
final class StepDecider {
    /** An atomic batch cannot be spread over commits, so its weight is capped to keep it inside the store's time limit. */
    private static final int MOST_ATOMIC_WEIGHT = 10_000;

    private static final Decision WOKEN = new Decision.Expired(List.of());
    private static final Decision KEY_REUSED =
            new Decision.Refused(Refusal.IDEMPOTENCY_KEY_REUSED, "Use a new key for a new request");
    private static final Decision NOT_APPLIED =
            new Decision.Refused(Refusal.NOT_APPLIED, "The item took no effect, and its key is still unused");
    private static final Decision TOO_HEAVY = new Decision.Refused(
            Refusal.TOO_LARGE, "The atomic batch moves credits of too many grants for one commit. Split it");

    private final AggregateDispatcher aggregate;
    private final AccountCache accounts;

    StepDecider(AggregateDispatcher aggregate, AccountCache accounts) {
        this.aggregate = aggregate;
        this.accounts = accounts;
    }

    void recordDue(PendingAppend pending) {
        int start = pending.entryCount();
        aggregate.deliverDeadline(pending);
        pending.markSteps(start, false);
    }

    void decideNext(PendingAppend pending) {
        QueuedCommand next = pending.nextUndecided();
        int start = pending.entryCount();
        if (next.mode() == Mode.EACH) {
            pending.addDecision(decide(next, pending));
        } else {
            decideAtomically(next.step(), pending).forEach(pending::addDecision);
        }
        pending.markSteps(start, next.mode() != Mode.EACH);
    }

    private Decision decide(QueuedCommand queued, PendingAppend pending) {
        AccountCommand command = queued.command();
        if (command == null) {
            aggregate.deliverDeadline(pending);
            return WOKEN;
        }
        Decision earlier = replay(queued, pending);
        pending.startDeciding(queued);
        return earlier == null ? aggregate.dispatch(command, pending) : earlier;
    }

    private List<Decision> decideAtomically(List<QueuedCommand> items, PendingAppend pending) {
        // Earlier refusals are looked for first, so that a retry of a refused batch can never decline a second item.
        if (items.get(0).mode() == Mode.REPLAYS_ONLY
                || items.stream().anyMatch(item -> isRefusal(replay(item, pending)))) {
            return replaysOr(NOT_APPLIED, items, pending);
        }
        int start = pending.entryCount();
        int mostWeight = pending.weight() + MOST_ATOMIC_WEIGHT;
        List<Decision> decisions = new ArrayList<>(items.size());
        for (QueuedCommand item : items) {
            boolean followsEntries = pending.entryCount() > start;
            Decision decision = pending.weight() > mostWeight ? TOO_HEAVY : decide(item, pending);
            if (isRefusal(decision)) {
                return stoppedAt(
                        decisions.size(),
                        followsEntries ? undo(start, item, decision, pending) : decision,
                        items,
                        pending);
            }
            decisions.add(decision);
        }
        return decisions;
    }

    /** Takes the account back to where the batch found it, and records the item's decline there. */
    private Decision undo(int kept, QueuedCommand item, Decision refusal, PendingAppend pending) {
        accounts.evict(pending.account());
        CachedAccount stored =
                accounts.atHead(pending.account(), pending.lookup().storedHead());
        if (stored == null) {
            throw new BatchLookup.HeadMoved();
        }
        pending.undoAllBut(kept, stored);
        return refusal instanceof Decision.Recorded recorded
                        && recorded.entry().event() instanceof CommandDeclined decline
                        && item.command() instanceof KeyedCommand command
                ? aggregate.dispatch(new RecordDecline(command, decline), pending)
                : refusal;
    }

    private static List<Decision> stoppedAt(
            int index, Decision refusal, List<QueuedCommand> items, PendingAppend pending) {
        boolean unproven = items.get(index).isUnproven(refusal);
        List<Decision> decisions = replaysOr(unproven ? QueuedCommand.UNAVAILABLE : NOT_APPLIED, items, pending);
        decisions.set(index, refusal);
        return decisions;
    }

    private static List<Decision> replaysOr(Decision otherwise, List<QueuedCommand> items, PendingAppend pending) {
        return items.stream()
                .map(item -> requireNonNullElse(replay(item, pending), otherwise))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean isRefusal(@Nullable Decision decision) {
        return decision instanceof Decision.Refused
                || (decision instanceof Decision.Recorded recorded
                        && recorded.entry().event() instanceof CommandDeclined)
                || (decision instanceof Decision.Replayed replayed
                        && replayed.entry().event() instanceof CommandDeclined);
    }

    /** Null if the command's key is unused, or it takes none. */
    private static @Nullable Decision replay(QueuedCommand queued, PendingAppend pending) {
        Probe key = queued.key();
        KnownEntry earlier = key == null ? null : pending.lookup().find(key);
        if (earlier == null) {
            return null;
        }
        return earlier.fingerprint() == queued.fingerprint()
                ? new Decision.Replayed(earlier.entry(), statusOfReservation(requireNonNull(queued.command()), pending))
                : KEY_REUSED;
    }

    /**
     * A replayed authorize also says what has become of its reservation, so that nobody starts work on one that has ended.
     * An operation with other labels is somebody else's, who could take the id only because this request holds nothing.
     */
    private static @Nullable OperationStatus statusOfReservation(AccountCommand command, PendingAppend pending) {
        if (command instanceof AuthorizeCredits authorize) {
            return pending.lookup()
                    .operation(authorize.operationId())
                    .map(operation -> operation.labels().equals(authorize.labels())
                            ? operation.statusAt(pending.now())
                            : OperationStatus.RELEASED)
                    .orElse(null);
        }
        return null;
    }
}
