package creditledger.command.account;

import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.Operation;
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
record Situation(AccountState state, Lookup lookup, Instant now) {
    long nextSequence() {
        return state.sequence() + 1;
    }

    long available() {
        return state.balance().available();
    }

    long debt() {
        return state.balance().debt();
    }

    /** Free credits in spending order, up to an amount. */
    List<Allocation> draw(long amount) {
        return state.grants().draw(amount);
    }

    long freeIn(Grant grant) {
        return state.grants().free(grant.id());
    }

    /** Whether a grant has no credits left, free or pinned, so that an event which gives it some must state its terms. */
    boolean usedUp(Grant grant) {
        return state.grants().find(grant.id()) == null;
    }

    @Nullable
    Hold openHold(String operationId) {
        return state.openHolds().get(operationId);
    }

    Optional<Operation> operation(String operationId) {
        Hold hold = openHold(operationId);
        return hold == null ? lookup.operation(operationId) : Optional.of(hold.operation());
    }

    Optional<Grant> grant(String grantId) {
        return Optional.ofNullable(grants(List.of(grantId)).get(grantId));
    }

    Map<String, Grant> grants(Collection<String> grantIds) {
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
        found.putAll(lookup.grants(departed));
        return found;
    }
}
