package creditledger.api.event;

import creditledger.api.value.Grant;

/** An event in the life of a grant. */
public sealed interface GrantEvent extends AccountEvent
        permits CreditsGranted, GrantRevoked, GrantExpired, BudgetReceived, BudgetReturned {
    @Override
    Grant grant();

    @Override
    default String operationId() {
        return grant().id();
    }
}
