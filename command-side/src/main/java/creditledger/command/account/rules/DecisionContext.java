package creditledger.command.account.rules;

import creditledger.api.value.Balance;
import creditledger.api.value.Grant;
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

    public Optional<Grant> grant(String grantId) {
        return Optional.ofNullable(grants(List.of(grantId)).get(grantId));
    }

    public Map<String, Grant> grants(Collection<String> grantIds) {
        Map<String, Grant> found = new HashMap<>();
        Set<String> departed = new HashSet<>();
        for (String grantId : grantIds) {
            LiveGrant live = state.grants().find(grantId);
            if (live == null) {
                departed.add(grantId);
            } else {
                found.put(grantId, live.terms());
            }
        }
        if (!departed.isEmpty()) {
            found.putAll(lookup.grants(departed));
        }
        return found;
    }
}
