package creditledger.command.writer;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.command.account.TenantAccount;
import creditledger.command.account.rules.Lookup;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.commandhandling.GenericCommandMessage;
import org.axonframework.commandhandling.callbacks.FutureCallback;
import org.axonframework.common.IdentifierFactory;
import org.axonframework.deadline.AbstractDeadlineManager;
import org.axonframework.deadline.GenericDeadlineMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.messaging.GenericMessage;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.MetaData;
import org.axonframework.messaging.ResultMessage;
import org.axonframework.messaging.ScopeDescriptor;
import org.axonframework.messaging.annotation.HandlerDefinition;
import org.axonframework.messaging.annotation.ParameterResolver;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.modelling.command.Aggregate;
import org.axonframework.modelling.command.AggregateScopeDescriptor;
import org.axonframework.modelling.command.Repository;
import org.axonframework.modelling.command.inspection.AggregateModel;
import org.axonframework.modelling.command.inspection.AnnotatedAggregate;
import org.axonframework.modelling.command.inspection.AnnotatedAggregateMetaModelFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Takes commands and deadlines to {@link TenantAccount} through Axon. Each message carries its account's {@link PendingAppend},
 * which is where the adapters below find the account and leave what it does.
 */
@Component
final class AggregateDispatcher {
    private static final String PENDING = "pending";

    private final CommandBus commandBus;
    private final AccountRepository repository;

    AggregateDispatcher(CommandBus commandBus, AccountRepository repository) {
        this.commandBus = commandBus;
        this.repository = repository;
    }

    Decision dispatch(AccountCommand command, PendingAppend pending) {
        FutureCallback<AccountCommand, Decision> callback = new FutureCallback<>();
        commandBus.dispatch(new GenericCommandMessage<>(command, MetaData.with(PENDING, pending)), callback);
        return succeeded(callback.getResult()).getPayload();
    }

    void deliverDeadline(PendingAppend pending) {
        pending.markWoken();
        var message = new GenericMessage<>(pending.account(), MetaData.with(PENDING, pending));
        var deadline = new GenericDeadlineMessage<>(TenantAccount.NEXT_EXPIRY, message, pending.lookup()::now);
        var scope = new AggregateScopeDescriptor(TenantAccount.class.getSimpleName(), pending.account());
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

    private static PendingAppend current() {
        return pendingOf(CurrentUnitOfWork.get().getMessage());
    }

    private static PendingAppend pendingOf(Message<?> message) {
        return (PendingAppend)
                requireNonNull(message.getMetaData().get(PENDING), "Commands reach an account only through the writer");
    }

    /**
     * Gives Axon the cached account, and collects the entries that it applies. Axon's own
     * repositories lock, load and commit once per command, all of which the lane does once per batch.
     */
    @Component("accountRepository")
    static final class AccountRepository implements Repository<TenantAccount> {
        private final AggregateModel<TenantAccount> model;

        AccountRepository(ParameterResolverFactory parameters, HandlerDefinition handlers) {
            this.model = AnnotatedAggregateMetaModelFactory.inspectAggregate(TenantAccount.class, parameters, handlers);
        }

        @Override
        public Aggregate<TenantAccount> load(String account) {
            PendingAppend pending = current();
            return new AnnotatedAggregate<>(
                    new TenantAccount(account, pending.cached().state()), model, null) {
                @Override
                protected void publishOnEventBus(EventMessage<?> event) {
                    pending.addEntry((Entry) event.getPayload());
                }
            };
        }

        @Override
        public Aggregate<TenantAccount> load(String account, @Nullable Long expectedVersion) {
            return load(account);
        }

        @Override
        public Aggregate<TenantAccount> loadOrCreate(String account, Callable<TenantAccount> factory) {
            return load(account);
        }

        @Override
        public Aggregate<TenantAccount> newInstance(Callable<TenantAccount> factory) {
            throw new UnsupportedOperationException("Accounts are not created: one with no entries is empty");
        }

        @Override
        public void send(Message<?> message, ScopeDescriptor scope) throws Exception {
            load(((AggregateScopeDescriptor) scope).getIdentifier().toString()).handle(message);
        }

        @Override
        public boolean canResolve(ScopeDescriptor scope) {
            return scope instanceof AggregateScopeDescriptor;
        }
    }

    /** Hands the aggregate's handlers their account's {@link Lookup}. */
    @Component
    static final class LookupParameter implements ParameterResolverFactory, ParameterResolver<Lookup> {
        @Override
        public @Nullable ParameterResolver<Lookup> createInstance(
                Executable handler, Parameter[] parameters, int index) {
            return parameters[index].getType() == Lookup.class ? this : null;
        }

        @Override
        public Lookup resolveParameterValue(Message<?> message) {
            return pendingOf(message).lookup();
        }

        @Override
        public boolean matches(Message<?> message) {
            return true;
        }
    }

    /**
     * Makes an account's deadline durable as its wake-up, in the same commit as its entries. Cancelling does nothing: a
     * wake-up that comes early finds nothing due and moves itself, which costs far less than a write per capture.
     */
    @Component
    static final class WakeUpDeadlines extends AbstractDeadlineManager {
        @Override
        public String schedule(Instant time, String name, @Nullable Object payload, ScopeDescriptor scope) {
            PendingAppend pending = current();
            pending.wakeBy(time);
            return pending.account();
        }

        @Override
        public void cancelSchedule(String name, String scheduleId) {}

        @Override
        public void cancelAll(String name) {}

        @Override
        public void cancelAllWithinScope(String name, ScopeDescriptor scope) {}
    }

    /** Names Axon's messages. They are never stored or sent, so they need not pay for a random UUID each. */
    public static final class MessageIds extends IdentifierFactory {
        private final AtomicLong issued = new AtomicLong();

        @Override
        public String generateIdentifier() {
            return Long.toString(issued.incrementAndGet());
        }
    }
}
