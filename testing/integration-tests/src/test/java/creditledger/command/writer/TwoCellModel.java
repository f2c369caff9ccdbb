package creditledger.command.writer;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.command.OpenBudget;
import creditledger.api.event.AccountEvent;
import creditledger.api.value.Balance;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;

/**
 * What two cells owe each other, worked out from the answers that their callers got and with none of the ledger's
 * settlement: spending is a number for each cell, and the bound is a sum.
 */
final class TwoCellModel {
    private long granted;
    private long allowedPastGrants;
    private long billed;

    void answered(AccountCommand command, Decision decision) {
        if (!(decision instanceof Decision.Recorded recorded)) {
            return;
        }
        AccountEvent event = recorded.entry().event();
        allowedPastGrants += event.postings().stream()
                .filter(posting -> posting.move() == Move.BORROW)
                .mapToLong(Posting::amount)
                .sum();
        switch (event.type()) {
            case GRANTED, ALLOWANCE_STARTED -> granted += event.amount();
            case CAPTURED, CHARGED -> billed += event.amount();
            case REFUNDED -> billed -= event.amount();
            case BUDGETED -> allowedPastGrants += command instanceof OpenBudget open ? open.overdraft() : 0;
            // Refunds that are yet to be reported may have made the lots whole again.
            case BUDGET_FORCED -> allowedPastGrants += event.budget().sum(lot -> lot.overdraft() ? 0 : lot.amount());
            default -> {}
        }
        assertThat(billed).as("spending in both cells").isLessThanOrEqualTo(granted + allowedPastGrants);
    }

    /** Once every budget has ended and each cell has heard the other. */
    void assertAccountedFor(Balance home, Balance region) {
        assertThat(List.of(home.budgeted(), region.available(), region.reserved(), region.granted(), region.revoked()))
                .containsOnly(0L);
        assertThat(home.captured() - home.refunded()).isEqualTo(billed);
        assertThat(home.available() + home.reserved() + home.expired() + home.revoked() - home.debt())
                .isEqualTo(granted - billed);
        assertThat(Math.min(home.available(), home.debt())).isZero();
    }

    static void assertIdentity(Balance b) {
        assertThat(b.granted() + b.refunded() + b.received() + b.debt())
                .isEqualTo(b.available()
                        + b.reserved()
                        + b.captured()
                        + b.expired()
                        + b.revoked()
                        + b.budgeted()
                        + b.returned()
                        + b.scheduled());
        assertThat(List.of(b.available(), b.reserved(), b.budgeted(), b.debt())).allMatch(total -> total >= 0);
    }
}
