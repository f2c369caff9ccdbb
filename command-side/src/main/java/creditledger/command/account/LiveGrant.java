package creditledger.command.account;

import creditledger.api.value.Grant;

/** A grant that still has credits, free or pinned by holds and budgets. */
public record LiveGrant(Grant terms, long free, long pinned) {
    public LiveGrant {
        if (free < 0 || pinned < 0) {
            throw new IllegalStateException("Grant " + terms.id() + " would be overdrawn");
        }
    }
}
