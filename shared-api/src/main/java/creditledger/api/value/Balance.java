package creditledger.api.value;

import java.util.List;

/** An account's totals. {@code available} and {@code reserved} are current; the others are lifetime. */
public record Balance(
        long available,
        long reserved,
        long granted,
        long captured,
        long released,
        long refunded,
        long expired,
        long revoked) {
    public static final Balance ZERO = new Balance(0, 0, 0, 0, 0, 0, 0, 0);

    public Balance after(Posting posting) {
        Balance unit = posting.move().effect();
        long n = posting.amount();
        return new Balance(
                available + n * unit.available,
                reserved + n * unit.reserved,
                granted + n * unit.granted,
                captured + n * unit.captured,
                released + n * unit.released,
                refunded + n * unit.refunded,
                expired + n * unit.expired,
                revoked + n * unit.revoked);
    }

    public Balance after(List<Posting> postings) {
        Balance balance = this;
        for (Posting posting : postings) {
            balance = balance.after(posting);
        }
        return balance;
    }
}
