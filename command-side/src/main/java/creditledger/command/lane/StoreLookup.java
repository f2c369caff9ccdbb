package creditledger.command.lane;

import creditledger.api.event.AccountEvent;
import creditledger.api.region.Budget;
import creditledger.api.value.Grant;
import creditledger.api.value.Operation;
import creditledger.command.account.rules.Lookup;
import creditledger.store.Probe;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers one account's rules from its batch's memory. */
record StoreLookup(String account, BatchMemory memory) implements Lookup {
    @Override
    public Instant now() {
        return memory.now();
    }

    @Override
    public Optional<Operation> operation(String operationId) {
        return event(Probe.operation(account, operationId)).map(AccountEvent::operation);
    }

    @Override
    public Map<String, Grant> grants(Collection<String> grantIds) {
        List<Probe> probes =
                grantIds.stream().map(id -> Probe.grant(account, id)).toList();
        memory.fetch(probes);
        return probes.stream()
                .flatMap(probe -> event(probe).map(AccountEvent::grant).stream())
                .collect(Collectors.toMap(Grant::id, grant -> grant));
    }

    @Override
    public Optional<Budget> budget(String budgetId) {
        return event(Probe.budget(account, budgetId)).map(AccountEvent::budget);
    }

    @Override
    public boolean approvalUsed(String operationId, String approvalId) {
        return memory.find(Probe.approval(account, operationId, approvalId)) != null;
    }

    private Optional<AccountEvent> event(Probe probe) {
        return Optional.ofNullable(memory.find(probe))
                .map(found -> found.entry().event());
    }
}
