package creditledger.query.reconciliation.replay;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.value.Balance;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;

/** An account's totals. What each move does, and which entry may make it, is stated again here on purpose. */
final class Totals {
    private long available;
    private long reserved;
    private long granted;
    private long captured;
    private long released;
    private long refunded;
    private long expired;
    private long revoked;

    void apply(Entry entry) {
        long before = available;
        for (Posting posting : entry.event().postings()) {
            Violation.unless(
                    mayMake(entry.event().type(), posting.move()), "moves credits in a way that its type may not");
            add(posting);
        }
        Violation.unless(
                granted + refunded == available + reserved + captured + expired + revoked, "makes or loses credits");
        Violation.unless(balance().equals(entry.balance()), "states a balance that its history does not give");
        Violation.unless(entry.event().delta() == available - before, "states a delta that its postings do not give");
    }

    Balance balance() {
        return new Balance(available, reserved, granted, captured, released, refunded, expired, revoked);
    }

    static long freeChange(Posting posting) {
        return switch (posting.move()) {
            case GRANT, RELEASE, REFUND, REISSUE_IN -> posting.amount();
            case HOLD, CHARGE, EXPIRE, REVOKE, REISSUE_OUT -> -posting.amount();
            case CAPTURE -> 0;
        };
    }

    static long pinnedChange(Posting posting) {
        return switch (posting.move()) {
            case HOLD -> posting.amount();
            case CAPTURE, RELEASE -> -posting.amount();
            case GRANT, CHARGE, REFUND, EXPIRE, REVOKE, REISSUE_OUT, REISSUE_IN -> 0;
        };
    }

    private void add(Posting posting) {
        available += freeChange(posting);
        reserved += pinnedChange(posting);
        switch (posting.move()) {
            case GRANT -> granted += posting.amount();
            case CAPTURE, CHARGE -> captured += posting.amount();
            case RELEASE -> released += posting.amount();
            case REFUND -> refunded += posting.amount();
            case EXPIRE -> expired += posting.amount();
            case REVOKE -> revoked += posting.amount();
            case HOLD, REISSUE_OUT, REISSUE_IN -> {} // These count in no lifetime total.
        }
    }

    private static boolean mayMake(EntryType type, Move move) {
        boolean endsHold = move == Move.RELEASE || move == Move.EXPIRE || move == Move.REVOKE;
        return switch (type) {
            case GRANTED -> move == Move.GRANT;
            case RESERVED, EXTENDED -> move == Move.HOLD;
            case CAPTURED -> move == Move.CAPTURE || move == Move.CHARGE || endsHold;
            case CHARGED -> move == Move.CHARGE;
            case RELEASED, RESERVATION_EXPIRED -> endsHold;
            case REFUNDED ->
                move == Move.REFUND || move == Move.REVOKE || move == Move.REISSUE_OUT || move == Move.REISSUE_IN;
            case REVOKED -> move == Move.REVOKE;
            case GRANT_EXPIRED -> move == Move.EXPIRE;
            case DECLINED, OUTCOME, REPAIRED -> false;
        };
    }
}
