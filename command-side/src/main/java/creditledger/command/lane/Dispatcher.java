package creditledger.command.lane;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CommandKind;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.OperationStatus;
import creditledger.command.account.TenantAccount;
import creditledger.command.account.state.AccountState;
import creditledger.store.KnownEntry;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.commandhandling.GenericCommandMessage;
import org.axonframework.commandhandling.callbacks.FutureCallback;
import org.axonframework.deadline.GenericDeadlineMessage;
import org.axonframework.messaging.GenericMessage;
import org.axonframework.messaging.ResultMessage;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.modelling.command.AggregateScopeDescriptor;
import org.springframework.stereotype.Component;

/** Takes a draft's jobs, in order, to the aggregate: commands by the command bus, wake-ups as deadlines. */
@Component
final class Dispatcher {
    private static final Decision WOKEN = new Decision.Expired(List.of());

    private final CommandBus commandBus;
    private final DraftRepository repository;

    Dispatcher(CommandBus commandBus, DraftRepository repository) {
        this.commandBus = commandBus;
        this.repository = repository;
    }

    /** Stops early when the draft has grown past {@code room}, or when a mass expiry has to be recorded first. */
    void decide(Draft draft, int room) {
        AccountState state = draft.cached().state();
        try {
            if (state.hasMoreDueThan(
                    TenantAccount.EXPIRIES_PER_DEADLINE,
                    state.timeAt(draft.lookup().now()))) {
                deliverDeadline(draft);
                return;
            }
            for (Iterator<Job> jobs = draft.jobs().iterator(); jobs.hasNext() && draft.weight() < room; ) {
                draft.decided(decide(draft, jobs.next().task()));
            }
        } catch (BatchMemory.HeadMoved e) {
            draft.markStale();
        }
    }

    private Decision decide(Draft draft, Task task) {
        if (task instanceof Task.Keyed keyed) {
            KnownEntry earlier = draft.lookup().memory().find(keyed.key());
            return earlier == null ? dispatch(draft, keyed.command()) : replay(draft, keyed, earlier);
        }
        if (task instanceof Task.Unkeyed unkeyed) {
            return dispatch(draft, unkeyed.command());
        }
        deliverDeadline(draft);
        return WOKEN;
    }

    private static Decision replay(Draft draft, Task.Keyed retry, KnownEntry earlier) {
        if (earlier.fingerprint() != retry.fingerprint()) {
            return new Decision.Refused(Refusal.IDEMPOTENCY_KEY_REUSED, "Use a new key for a new request");
        }
        Entry entry = earlier.entry();
        OperationStatus status = null;
        if (retry.command().kind() == CommandKind.AUTHORIZE) {
            Instant now = draft.cached().state().timeAt(draft.lookup().now());
            status = draft.lookup()
                    .operation(retry.command().operationId())
                    .map(operation -> operation.statusAt(now))
                    .orElse(null);
        }
        return new Decision.Replayed(entry, status);
    }

    private Decision dispatch(Draft draft, AccountCommand command) {
        FutureCallback<AccountCommand, Decision> callback = new FutureCallback<>();
        commandBus.dispatch(new GenericCommandMessage<>(command, draft.asMetaData()), callback);
        return succeeded(callback.getResult()).getPayload();
    }

    private void deliverDeadline(Draft draft) {
        draft.wake();
        var deadline = new GenericDeadlineMessage<>(
                TenantAccount.NEXT_EXPIRY,
                new GenericMessage<>(draft.account(), draft.asMetaData()),
                draft.lookup()::now);
        var scope = new AggregateScopeDescriptor(TenantAccount.class.getSimpleName(), draft.account());
        succeeded(DefaultUnitOfWork.startAndGet(deadline).executeWithResult(() -> {
            repository.send(deadline, scope);
            return deadline;
        }));
    }

    private static <M extends ResultMessage<?>> M succeeded(M result) {
        if (!result.isExceptional()) {
            return result;
        }
        throw result.exceptionResult() instanceof RuntimeException failure
                ? failure
                : new IllegalStateException(result.exceptionResult());
    }
}
