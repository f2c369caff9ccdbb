package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.value.Balance;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An account's totals. What each move does is stated again here, so that a mistake in the rules is not repeated. */
final class Totals {
    private long available;
    private long reserved;
    private long granted;
    private long captured;
    private long released;
    private long refunded;
    private long expired;
    private long revoked;
    private long budgeted;
    private long debt;
    private long received;
    private long returned;
    private long scheduled;
    private long restricted;
    private long creditLimit;
    private boolean frozen;

    void resume(Balance balance) {
        available = balance.available();
        reserved = balance.reserved();
        granted = balance.granted();
        captured = balance.captured();
        released = balance.released();
        refunded = balance.refunded();
        expired = balance.expired();
        revoked = balance.revoked();
        budgeted = balance.budgeted();
        debt = balance.debt();
        received = balance.received();
        returned = balance.returned();
        scheduled = balance.scheduled();
        restricted = balance.restricted();
        creditLimit = balance.creditLimit();
        frozen = balance.frozen();
    }

    void apply(Entry entry) {
        long before = available;
        for (Posting posting : entry.event().postings()) {
            check(mayMake(entry.event().type(), posting.move()), "moves credits in a way that its type may not");
            check(
                    !frozen || afterRestore(entry.event()) || !draws(posting) || posting.move() == Move.REPAY,
                    "draws while the account is frozen");
            add(posting);
            check(
                    posting.move() != Move.BORROW || afterRestore(entry.event()) || debt <= creditLimit,
                    "borrows past the credit limit");
        }
        switch (entry.event().type()) {
            case FROZEN -> frozen = true;
            case UNFROZEN -> frozen = false;
            case CREDIT_LIMIT_SET -> creditLimit = entry.event().amount();
            default -> {}
        }
        check(
                granted + refunded + received + debt
                        == available + reserved + captured + expired + revoked + budgeted + returned + scheduled,
                "makes or loses credits");
        check(budgeted >= 0 && debt >= 0 && expired >= 0, "settles more than is owed");
        check(entry.event().delta() == available - before, "states a delta that its postings do not give");
    }

    /** Only the grants' terms say how many of the free credits are restricted. */
    void checkBalance(Entry entry, long restrictedAndFree) {
        restricted = restrictedAndFree;
        check(balance().equals(entry.balance()), "states a balance that its history does not give");
    }

    Balance balance() {
        return new Balance(
                available,
                reserved,
                granted,
                captured,
                released,
                refunded,
                expired,
                revoked,
                budgeted,
                debt,
                received,
                returned,
                creditLimit,
                frozen,
                scheduled,
                restricted);
    }

    /** Whether a posting spends or pins a grant's free credits, which a grant that has ended no longer allows. */
    static boolean draws(Posting posting) {
        return switch (posting.move()) {
            case HOLD, CHARGE, BUDGET, REPAY -> true;
            default -> false;
        };
    }

    /** Whether an entry records again what a restore lost. That was allowed when it happened, whatever holds now. */
    static boolean afterRestore(AccountEvent event) {
        return event.type() == EntryType.BUDGET_ADOPTED || event.type() == EntryType.BUDGET_RECOVERED;
    }

    static long freeChange(Posting posting) {
        return switch (posting.move()) {
            case GRANT, RELEASE, REFUND, REISSUE_IN, UNBUDGET, RECEIVE, BORROW, EXCHANGE_IN, UNSCHEDULE ->
                posting.amount();
            case HOLD, CHARGE, EXPIRE, REVOKE, REISSUE_OUT, BUDGET, REPAY, RETURN, UNBORROW, EXCHANGE_OUT, SCHEDULE ->
                -posting.amount();
            case CAPTURE, SETTLE, UNSETTLE, UNEXPIRE, OVERDRAW, FORGIVE, CHARGE_BACK, CARRY -> 0;
        };
    }

    static long pinnedChange(Posting posting) {
        return switch (posting.move()) {
            case HOLD -> posting.amount();
            case CAPTURE, RELEASE -> -posting.amount();
            default -> 0;
        };
    }

    static long budgetedChange(Posting posting) {
        return switch (posting.move()) {
            case BUDGET, UNSETTLE, UNEXPIRE -> posting.amount();
            case UNBUDGET, SETTLE -> -posting.amount();
            default -> 0;
        };
    }

    static long scheduledChange(Posting posting) {
        return switch (posting.move()) {
            case SCHEDULE -> posting.amount();
            case UNSCHEDULE -> -posting.amount();
            default -> 0;
        };
    }

    /** Merges two amounts in a map that keeps no zeros. */
    static @Nullable Long sumUnlessZero(long sum, long more) {
        return sum + more == 0 ? null : sum + more;
    }

    private static long debtChange(Posting posting) {
        return switch (posting.move()) {
            case OVERDRAW, BORROW, CHARGE_BACK -> posting.amount();
            case FORGIVE, REPAY, UNBORROW -> -posting.amount();
            default -> 0;
        };
    }

    private void add(Posting posting) {
        available += freeChange(posting);
        reserved += pinnedChange(posting);
        budgeted += budgetedChange(posting);
        debt += debtChange(posting);
        scheduled += scheduledChange(posting);
        switch (posting.move()) {
            case GRANT -> granted += posting.amount();
            case CAPTURE, CHARGE, SETTLE, OVERDRAW -> captured += posting.amount();
            case RELEASE -> released += posting.amount();
            case REFUND, UNSETTLE, FORGIVE -> refunded += posting.amount();
            case EXPIRE -> expired += posting.amount();
            case UNEXPIRE -> expired -= posting.amount();
            case REVOKE, CHARGE_BACK -> revoked += posting.amount();
            case RECEIVE -> received += posting.amount();
            case RETURN -> returned += posting.amount();
            default -> {} // The others count in no lifetime total.
        }
    }

    /** An entry type that is not listed may make any move. Its balance and delta are still checked. */
    @SuppressWarnings("UnnecessaryDefaultInEnumSwitch")
    private static boolean mayMake(EntryType type, Move move) {
        boolean unborrows = move == Move.UNBORROW || move == Move.EXCHANGE_OUT || move == Move.EXCHANGE_IN;
        boolean forfeits = move == Move.EXPIRE || move == Move.REVOKE || unborrows;
        boolean endsHold = move == Move.RELEASE || move == Move.RETURN || move == Move.CARRY || forfeits;
        boolean unbudgets = move == Move.UNBUDGET || move == Move.CARRY || forfeits;
        boolean refunds = move == Move.REFUND
                || move == Move.REVOKE
                || move == Move.REISSUE_OUT
                || move == Move.REISSUE_IN
                || unborrows;
        return switch (type) {
            case GRANTED -> move == Move.GRANT || move == Move.REPAY || move == Move.SCHEDULE;
            case ALLOWANCE_STARTED -> move == Move.GRANT || move == Move.SCHEDULE;
            case GRANT_STARTED -> move == Move.UNSCHEDULE;
            case GRANT_EXTENDED -> move == Move.CARRY;
            case RESERVED, EXTENDED -> move == Move.HOLD || move == Move.BORROW;
            case CAPTURED -> move == Move.CAPTURE || move == Move.CHARGE || move == Move.BORROW || endsHold;
            case CHARGED -> move == Move.CHARGE || move == Move.BORROW;
            case CHARGED_BACK -> move == Move.REVOKE || move == Move.CHARGE_BACK || move == Move.UNSCHEDULE;
            case RELEASED, RESERVATION_EXPIRED -> endsHold;
            case REFUNDED -> refunds || move == Move.RETURN;
            case REVOKED -> move == Move.REVOKE || move == Move.UNSCHEDULE;
            case GRANT_EXPIRED -> move == Move.EXPIRE;
            case BUDGETED -> move == Move.BUDGET;
            case BUDGET_FORCED -> unbudgets;
            case BUDGET_ADOPTED -> move == Move.BUDGET || move == Move.BORROW;
            case BUDGET_RECOVERED ->
                Set.of(Move.UNEXPIRE, Move.SETTLE, Move.RECEIVE, Move.CHARGE, Move.RETURN, Move.EXPIRE)
                        .contains(move);
            case SETTLED ->
                move == Move.UNEXPIRE
                        || move == Move.SETTLE
                        || move == Move.UNSETTLE
                        || move == Move.OVERDRAW
                        || unbudgets;
            case BUDGET_REFUNDED -> refunds;
            case DEBT_REFUNDED -> refunds || move == Move.FORGIVE;
            case DEBT_REPAID -> move == Move.REPAY;
            case BUDGET_RECEIVED -> move == Move.RECEIVE;
            case BUDGET_RETURNED -> move == Move.RETURN;
            case DECLINED, OUTCOME, REPAIRED, BUDGET_CLOSING, BUDGET_CLOSED -> false;
            case FROZEN, UNFROZEN, CREDIT_LIMIT_SET, LIMIT_SET, LIMIT_REMOVED -> false;
            case ALLOWANCE_CHANGED, ALLOWANCE_ENDED, ALLOWANCE_EXPIRED -> false;
            default -> true;
        };
    }
}
