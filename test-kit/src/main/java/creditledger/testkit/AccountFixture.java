package creditledger.testkit;

import creditledger.api.command.AccountCommand;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.region.Budget;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.MessageHandlingMember;
import org.axonframework.messaging.annotation.WrappedMessageHandlingMember;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.inspection.CreationPolicyMember;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.jspecify.annotations.Nullable;

/** Given-when-then on {@link TenantAccount}. It starts from commands, because given events schedule no deadlines. */
public final class AccountFixture {
    private final AggregateTestFixture<TenantAccount> fixture = new AggregateTestFixture<>(TenantAccount.class);
    private final NavigableMap<Long, Entry> applied = new TreeMap<>();
    private Duration unnoticed = Duration.ZERO;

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

    public AccountFixture and(AccountCommand... commands) {
        fixture.andGivenCommands(List.of(commands));
        return this;
    }

    /** Time passes, and deadlines are delivered. */
    public AccountFixture after(long seconds) {
        fixture.whenTimeElapses(Duration.ofSeconds(seconds));
        return and();
    }

    /** The same for months of the calendar, in UTC. */
    public AccountFixture afterMonths(int months) {
        return until(monthsFromNow(months));
    }

    public AccountFixture until(Instant time) {
        fixture.whenTimeAdvancesTo(time);
        return and();
    }

    /** Time passes, but no deadline is delivered. */
    public AccountFixture withTheTimerStuckFor(Duration time) {
        unnoticed = unnoticed.plus(time);
        return this;
    }

    public Then when(AccountCommand command) {
        List<Entry> before = entries();
        return new Then(fixture.when(command).expectSuccessfulHandlerExecution(), before, entries());
    }

    public Then whenSecondsPass(long seconds) {
        List<Entry> before = entries();
        return new Then(fixture.whenTimeElapses(Duration.ofSeconds(seconds)), before, entries());
    }

    public Then whenMonthsPass(int months) {
        return whenTimeReaches(monthsFromNow(months));
    }

    public Then whenTimeReaches(Instant time) {
        List<Entry> before = entries();
        return new Then(fixture.whenTimeAdvancesTo(time), before, entries());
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
            return super.handle(message, target);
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
