package creditledger.api.value;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.List;

/**
 * An account's totals. {@code available}, {@code reserved}, {@code budgeted}, {@code scheduled} and {@code debt} are
 * current; the others are lifetime. Those after {@code revoked} are left out of JSON while they are 0. Always: granted
 * + refunded + received + debt = available + reserved + captured + expired + revoked + budgeted + returned + scheduled.
 *
 * @param budgeted at home, what regions have and are not known to have spent
 * @param debt what was borrowed, charged back or overdrawn in a region, and no credit has paid for yet
 * @param received in a region, all that budgets brought, overdrafts included
 * @param returned in a region, all that went back
 * @param creditLimit how far draws may take {@code debt}
 * @param frozen whether draws are refused
 * @param scheduled the credits of grants that are yet to start
 * @param restricted how many of the available credits serve only some operations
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
        @JsonInclude(NON_DEFAULT) long returned,
        @JsonInclude(NON_DEFAULT) long creditLimit,
        @JsonInclude(NON_DEFAULT) boolean frozen,
        @JsonInclude(NON_DEFAULT) long scheduled,
        @JsonInclude(NON_DEFAULT) long restricted) {
    public static final int TOTALS = 16;

    /** The place of a total that is a count beside the buckets, and outside the identity. */
    private static final int RELEASED = 4;

    private static final int CREDIT_LIMIT = 12;
    private static final int FROZEN = 13;
    private static final int RESTRICTED = 15;

    public static final Balance ZERO = new Balance(0, 0, 0, 0, 0, 0, 0, 0);

    /** Totals with no budget, debt, credit limit or freeze, and no scheduled or restricted credits. */
    public Balance(
            long available,
            long reserved,
            long granted,
            long captured,
            long released,
            long refunded,
            long expired,
            long revoked) {
        this(available, reserved, granted, captured, released, refunded, expired, revoked, 0, 0, 0, 0, 0, false, 0, 0);
    }

    /** The totals in the order of the components, which is also how they are stored. Those not given are 0. */
    public static Balance of(long... totals) {
        long[] t = totals.length == TOTALS ? totals : Arrays.copyOf(totals, TOTALS);
        return new Balance(
                t[0],
                t[1],
                t[2],
                t[3],
                t[4],
                t[5],
                t[6],
                t[7],
                t[8],
                t[9],
                t[10],
                t[11],
                t[CREDIT_LIMIT],
                t[FROZEN] != 0,
                t[14],
                t[RESTRICTED]);
    }

    public long[] toArray() {
        return new long[] {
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
            frozen ? 1 : 0,
            scheduled,
            restricted
        };
    }

    public Balance withCreditLimit(long limit) {
        return with(CREDIT_LIMIT, limit);
    }

    public Balance withFrozen(boolean now) {
        return with(FROZEN, now ? 1 : 0);
    }

    public Balance withRestricted(long credits) {
        return credits == restricted ? this : with(RESTRICTED, credits);
    }

    private Balance with(int place, long value) {
        long[] totals = toArray();
        totals[place] = value;
        return of(totals);
    }

    public Balance after(List<Posting> postings) {
        long[] totals = toArray();
        for (Posting posting : postings) {
            posting.move().from().add(totals, -posting.amount());
            posting.move().to().add(totals, posting.amount());
            totals[RELEASED] += posting.move().releases() ? posting.amount() : 0;
        }
        return of(totals);
    }

    /**
     * Where a credit can be. A posting takes from one bucket what it adds to another, so the totals always agree. The
     * total of a source counts what has left it.
     */
    public enum Bucket {
        AVAILABLE(0),
        RESERVED(1),
        GRANTED(2, true),
        CAPTURED(3),
        REFUNDED(5, true),
        EXPIRED(6),
        REVOKED(7),
        BUDGETED(8),
        DEBT(9, true),
        RECEIVED(10, true),
        RETURNED(11),
        SCHEDULED(14),
        /** On the way from one grant to another. It has no total, as it is empty after every entry. */
        REISSUING(-1);

        private final int total;
        private final boolean source;

        Bucket(int total) {
            this(total, false);
        }

        Bucket(int total, boolean source) {
            this.total = total;
            this.source = source;
        }

        private void add(long[] totals, long credits) {
            if (total >= 0) {
                totals[total] += source ? -credits : credits;
            }
        }
    }
}
