package creditledger.api.value;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;

/**
 * An account's totals. {@code available}, {@code reserved}, {@code budgeted} and {@code debt} are current; the others
 * are lifetime. The last four come from budgets, and are left out of JSON when they are 0. Always: granted + refunded
 * + received + debt = available + reserved + captured + expired + revoked + budgeted + returned.
 *
 * @param budgeted at home, what regions have and are not known to have spent
 * @param debt at home, what regions spent that no credit has paid for
 * @param received in a region, all that budgets brought, overdrafts included
 * @param returned in a region, all that went back
 */
public record Balance(
        long available,
        long reserved,
        long granted,
        long captured,
        long released,
        long refunded,
        long expired,
        long revoked,
        @JsonInclude(NON_DEFAULT) long budgeted,
        @JsonInclude(NON_DEFAULT) long debt,
        @JsonInclude(NON_DEFAULT) long received,
        @JsonInclude(NON_DEFAULT) long returned) {
    public static final Balance ZERO = new Balance(0, 0, 0, 0, 0, 0, 0, 0);

    /** The totals of an account that has never had a budget. */
    public Balance(
            long available,
            long reserved,
            long granted,
            long captured,
            long released,
            long refunded,
            long expired,
            long revoked) {
        this(available, reserved, granted, captured, released, refunded, expired, revoked, 0, 0, 0, 0);
    }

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
                revoked + n * unit.revoked,
                budgeted + n * unit.budgeted,
                debt + n * unit.debt,
                received + n * unit.received,
                returned + n * unit.returned);
    }

    public Balance after(List<Posting> postings) {
        Balance balance = this;
        for (Posting posting : postings) {
            balance = balance.after(posting);
        }
        return balance;
    }
}
