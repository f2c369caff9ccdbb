package creditledger.command.lane;

import creditledger.api.entry.Entry;
import creditledger.command.account.TenantAccount;
import java.util.concurrent.Callable;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.ScopeDescriptor;
import org.axonframework.messaging.annotation.HandlerDefinition;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.modelling.command.Aggregate;
import org.axonframework.modelling.command.AggregateScopeDescriptor;
import org.axonframework.modelling.command.Repository;
import org.axonframework.modelling.command.inspection.AggregateModel;
import org.axonframework.modelling.command.inspection.AnnotatedAggregate;
import org.axonframework.modelling.command.inspection.AnnotatedAggregateMetaModelFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Gives Axon the aggregate of the draft that a message belongs to, and stages what it applies there. Axon's own
 * repositories lock, load and commit once per command, all of which the lane does once per batch.
 */
@Component
final class DraftRepository implements Repository<TenantAccount> {
    private final AggregateModel<TenantAccount> model;

    DraftRepository(ParameterResolverFactory parameters, HandlerDefinition handlers) {
        this.model = AnnotatedAggregateMetaModelFactory.inspectAggregate(TenantAccount.class, parameters, handlers);
    }

    @Override
    public Aggregate<TenantAccount> load(String account) {
        Draft draft = Draft.of(CurrentUnitOfWork.get().getMessage());
        return new AnnotatedAggregate<>(
                new TenantAccount(account, draft.cached().state()), model, null) {
            @Override
            protected void publishOnEventBus(EventMessage<?> event) {
                draft.stage((Entry) event.getPayload());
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
