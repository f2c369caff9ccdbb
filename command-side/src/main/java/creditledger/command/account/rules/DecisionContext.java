package creditledger.command.account.rules;

import creditledger.api.command.KeyedCommand;
import creditledger.api.command.RefundCredits;
import creditledger.api.value.Balance;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Operation;
import creditledger.command.account.state.AccountState;
import creditledger.command.account.state.Hold;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a rule may look at: the account with its due expiries recorded, its past, and the time. */
public record DecisionContext(AccountState state, Lookup lookup, Instant now) {

    public long nextSequence() {
        return state.sequence() + 1;
    }

    public Balance balance() {
        return state.balance();
    }

    public long freeIn(Grant grant) {
        return state.grants().free(grant.id());
    }

    long scheduledIn(Grant grant) {
        LiveGrant live = state.grants().find(grant.id());
        return live == null ? 0 : live.scheduled();
    }

    /** Whether a grant has no credits left, free or pinned, so that an event which gives it some must state its terms. */
    public boolean usedUp(Grant grant) {
        return state.grants().find(grant.id()) == null;
    }

    @Nullable
    Hold openHold(String operationId) {
        return state.hold(operationId);
    }

    public Optional<Operation> operation(String operationId) {
        Hold hold = openHold(operationId);
        return hold == null ? lookup.operation(operationId) : Optional.of(hold.operation());
    }

    /** The labels of the operation that a command would open, or that it names. */
    public Map<String, String> labelsOf(KeyedCommand command) {
        if (command instanceof KeyedCommand.OnHold || command instanceof RefundCredits) {
            return operation(command.operationId()).map(Operation::labels).orElse(Map.of());
        }
        return command instanceof KeyedCommand.Labelled opening ? opening.labels() : Map.of();
    }

    public Optional<Grant> grant(String grantId) {
        return Optional.ofNullable(grants(List.of(grantId)).get(grantId));
    }

    public Map<String, Grant> grants(Collection<String> grantIds) {
        Map<String, Grant> found = new HashMap<>();
        Set<String> notLive = new HashSet<>();
        for (String grantId : grantIds) {
            LiveGrant live = state.grants().find(grantId);
            if (live == null) {
                notLive.add(grantId);
            } else {
                found.put(grantId, live.terms());
            }
        }
        if (!notLive.isEmpty()) {
            found.putAll(lookup.grants(notLive));
            notLive.forEach(grantId -> found.computeIfAbsent(grantId, this::furtherRefundGrant));
        }
        return found;
    }

    /** An entry is found by one grant alone, so a refund's further grants are found through its first. */
    private @Nullable Grant furtherRefundGrant(String grantId) {
        String first = Ids.firstRefundGrant(grantId);
        return first == null
                ? null
                : lookup.grantHistory(first)
                        .flatMap(event -> event.grants().stream())
                        .filter(grant -> grant.id().equals(grantId))
                        .findFirst()
                        .orElse(null);
    }
}
