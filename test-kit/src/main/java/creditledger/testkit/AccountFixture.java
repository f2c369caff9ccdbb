package creditledger.testkit;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.value.Balance;
import creditledger.api.value.Grant;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Operation;
import creditledger.command.account.TenantAccount;
import creditledger.command.account.rules.Lookup;
import creditledger.sample.Sample;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.MessageHandlingMember;
import org.axonframework.messaging.annotation.WrappedMessageHandlingMember;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.inspection.CreationPolicyMember;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.aggregate.ResultValidator;
import org.jspecify.annotations.Nullable;

/** Given-when-then on {@link TenantAccount}. It starts from commands, because given events schedule no deadlines. */
public final class AccountFixture {
    private final AggregateTestFixture<TenantAccount> fixture = new AggregateTestFixture<>(TenantAccount.class);
    private final NavigableMap<Long, Entry> applied = new TreeMap<>();
    private Duration unnoticed = Duration.ZERO;
    private @Nullable Decision decision;

    private AccountFixture() {}

    public static AccountFixture given(AccountCommand... commands) {
        AccountFixture account = new AccountFixture();
        account.fixture
                .registerCommandTargetResolver(TenantAccount.ACCOUNT_OF_COMMAND)
                .registerInjectableResource(account.new PastEntries())
                .registerHandlerEnhancerDefinition(account::wrap)
                .givenCurrentTime(Sample.START);
        return account.and(commands);
    }

    /** These commands were accepted. One that is not fails the test, because all that follows would rest on it. */
    public AccountFixture and(AccountCommand... commands) {
        for (AccountCommand command : commands) {
            when(command).expectAccepted();
        }
        return this;
    }

    /** This command was declined, on purpose. */
    public AccountFixture andDeclined(AccountCommand command, Refusal code) {
        when(command).expectDeclined(code);
        return this;
    }

    /** Time passes, and deadlines are delivered. */
    public AccountFixture after(long seconds) {
        whenSecondsPass(seconds);
        return this;
    }

    /** The same for months of the calendar, in UTC. */
    public AccountFixture afterMonths(int months) {
        return until(monthsFromNow(months));
    }

    public AccountFixture until(Instant time) {
        whenTimeReaches(time);
        return this;
    }

    /** Time passes, but no deadline is delivered. */
    public AccountFixture withTheTimerStuckFor(Duration time) {
        unnoticed = unnoticed.plus(time);
        return this;
    }

    public Then when(AccountCommand command) {
        Problem invalid = RequestCheck.refusalOf(command);
        if (invalid != null) {
            return step(command, () -> {
                decision = new Decision.Refused(invalid);
                return fixture.whenTimeElapses(Duration.ZERO);
            });
        }
        return step(command, () -> fixture.when(command).expectSuccessfulHandlerExecution());
    }

    public Then whenSecondsPass(long seconds) {
        return whenTimeReaches(fixture.currentTime().plusSeconds(seconds));
    }

    public Then whenMonthsPass(int months) {
        return whenTimeReaches(monthsFromNow(months));
    }

    public Then whenTimeReaches(Instant time) {
        return step(null, () -> fixture.whenTimeAdvancesTo(time));
    }

    private Then step(@Nullable AccountCommand command, Supplier<ResultValidator<TenantAccount>> action) {
        Entry previous = applied.isEmpty() ? null : applied.lastEntry().getValue();
        decision = null;
        // This makes Axon forget what the step before published.
        fixture.andGivenCommands(List.of());
        ResultValidator<TenantAccount> axon = action.get();
        List<Entry> made = List.copyOf(applied.tailMap(previous == null ? 0 : previous.sequence(), false)
                .values());
        return new Then(axon, command, decision, previous == null ? Balance.ZERO : previous.balance(), made);
    }

    private Instant monthsFromNow(int months) {
        return fixture.currentTime().atOffset(ZoneOffset.UTC).plusMonths(months).toInstant();
    }

    /** The account's history so far, oldest first. */
    public List<Entry> entries() {
        return List.copyOf(applied.values());
    }

    private <T> MessageHandlingMember<T> wrap(MessageHandlingMember<T> handler) {
        return new Handler<>(handler);
    }

    private final class Handler<T> extends WrappedMessageHandlingMember<T> implements CreationPolicyMember<T> {
        Handler(MessageHandlingMember<T> handler) {
            super(handler);
        }

        /** Accounts are not created, so any command may be the first. */
        @Override
        public AggregateCreationPolicy creationPolicy() {
            return AggregateCreationPolicy.CREATE_IF_MISSING;
        }

        /** The fixture's store gets entries only at the commit, which is too late for a lookup by the same command. */
        @Override
        public Object handle(Message<?> message, @Nullable T target) throws Exception {
            if (message.getPayload() instanceof Entry entry) {
                applied.put(entry.sequence(), entry);
            }
            Object result = super.handle(message, target);
            if (result instanceof Decision made) {
                decision = made;
            }
            return result;
        }
    }

    private final class PastEntries implements Lookup {
        @Override
        public Instant now() {
            return fixture.currentTime().plus(unnoticed);
        }

        @Override
        public Optional<Operation> operation(String id) {
            return events().map(AccountEvent::operation)
                    .filter(operation -> operation != null && operation.id().equals(id))
                    .reduce((earlier, later) -> later);
        }

        @Override
        public List<LimitCount> counts(String id) {
            return applied.descendingMap().values().stream()
                    .filter(entry -> entry.event().operation() != null
                            && entry.event().operationId().equals(id))
                    .findFirst()
                    .map(Entry::counts)
                    .orElse(List.of());
        }

        @Override
        public boolean allowanceExists(String id) {
            return events().anyMatch(event ->
                    event.allowance() != null && event.operationId().equals(id));
        }

        @Override
        public Map<String, Grant> grants(Collection<String> ids) {
            return events().map(AccountEvent::grant)
                    .filter(grant -> grant != null && ids.contains(grant.id()))
                    .collect(Collectors.toMap(Grant::id, grant -> grant, (earlier, later) -> later));
        }

        @Override
        public Stream<AccountEvent> operationHistory(String id) {
            return newestFirst()
                    .filter(event ->
                            event.operation() != null && event.operationId().equals(id));
        }

        @Override
        public Stream<AccountEvent> grantHistory(String id) {
            return newestFirst()
                    .filter(event -> event.grant() != null && event.grant().id().equals(id));
        }

        private Stream<AccountEvent> newestFirst() {
            return applied.descendingMap().values().stream().map(Entry::event);
        }

        @Override
        public Optional<Budget> budget(String id) {
            return events().map(AccountEvent::budget)
                    .filter(budget -> budget != null && budget.id().equals(id))
                    .reduce((earlier, later) -> later);
        }

        @Override
        public boolean approvalUsed(String operationId, String approvalId) {
            return events().anyMatch(event -> event instanceof CreditsRefunded refund
                    && refund.operationId().equals(operationId)
                    && refund.approval().id().equals(approvalId));
        }

        private Stream<AccountEvent> events() {
            return entries().stream().map(Entry::event);
        }
    }
}
