package creditledger.system.faults.check;

import creditledger.system.faults.check.Violation.Promise;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One account's balance and grants, worked out again from the postings alone. */
@SuppressWarnings("EnumOrdinal") // Only an index into arrays, and never stored.
final class ExpectedBalance {
    /** The totals that are checked, with their places in a stored balance. Those that are sources count what has left them. */
    private enum Total {
        AVAILABLE(0, 1),
        RESERVED(1, 1),
        GRANTED(2, -1),
        CAPTURED(3, 1),
        RELEASED(4, 1),
        REFUNDED(5, -1),
        EXPIRED(6, 1),
        REVOKED(7, 1),
        DEBT(9, -1),
        SCHEDULED(14, 1),
        /** Between two grants, and so empty after every entry. No stored balance is this long. */
        IN_TRANSIT(99, 1);

        final int place;
        final int sign;

        Total(int place, int sign) {
            this.place = place;
            this.sign = sign;
        }
    }

    /** The columns of {@code account_balance} that {@link #totals} gives. */
    static final String COLUMNS = "available, reserved, granted, captured, released, refunded, expired, revoked, debt";

    /** The id under which borrowed credits pass. */
    private static final String NO_GRANT = "_debt";

    private static final List<Total> TOTALS = List.of(Total.values());

    private final Verdict verdict;
    private final long[] totals = new long[TOTALS.size()];
    private final Map<String, long[]> byGrant = new HashMap<>();

    ExpectedBalance(Verdict verdict) {
        this.verdict = verdict;
    }

    void enter(Row row) {
        verdict.require(
                !row.type().equals("granted") || !byGrant.containsKey(row.operation()), Promise.GRANTED_ONCE, row);
        List<Row.Posting> postings = row.postings();
        postings.forEach(posting -> post(posting, row));
        for (Row.Posting posting : postings) {
            long[] grant = byGrant.get(posting.grant());
            verdict.require(
                    Stream.of(Total.AVAILABLE, Total.RESERVED, Total.SCHEDULED)
                                    .allMatch(total -> grant[total.ordinal()] >= 0)
                            || posting.grant().equals(NO_GRANT),
                    Promise.NO_OVERSPEND,
                    row);
        }
        verdict.require(totals[Total.AVAILABLE.ordinal()] >= 0 && debt() >= 0, Promise.NO_OVERSPEND, row);
        JsonNode stored = row.payload().get("balance");
        verdict.require(
                TOTALS.stream().allMatch(total -> stored.path(total.place).asLong(0) == totals[total.ordinal()]),
                Promise.BALANCE_IS_THE_SUM,
                row);
        if (row.type().equals("charged_back")) {
            long[] grant = byGrant.get(row.operation());
            long lost = grant[Total.REVOKED.ordinal()] + grant[Total.EXPIRED.ordinal()];
            verdict.require(postings.isEmpty() || lost <= grant[Total.GRANTED.ordinal()], Promise.TAKEN_BACK_ONCE, row);
        }
    }

    private void post(Row.Posting posting, Row row) {
        List<Total> fromAndTo = switch (posting.move()) {
            case "grant" -> List.of(Total.GRANTED, Total.AVAILABLE);
            case "hold" -> List.of(Total.AVAILABLE, Total.RESERVED);
            case "capture" -> List.of(Total.RESERVED, Total.CAPTURED);
            case "charge" -> List.of(Total.AVAILABLE, Total.CAPTURED);
            case "release" -> List.of(Total.RESERVED, Total.AVAILABLE);
            case "refund" -> List.of(Total.REFUNDED, Total.AVAILABLE);
            case "expire" -> List.of(Total.AVAILABLE, Total.EXPIRED);
            case "revoke" -> List.of(Total.AVAILABLE, Total.REVOKED);
            case "charge_back" -> List.of(Total.DEBT, Total.REVOKED);
            case "borrow" -> List.of(Total.DEBT, Total.AVAILABLE);
            case "repay", "unborrow" -> List.of(Total.AVAILABLE, Total.DEBT);
            case "reissue_out", "exchange_out" -> List.of(Total.AVAILABLE, Total.IN_TRANSIT);
            case "reissue_in", "exchange_in" -> List.of(Total.IN_TRANSIT, Total.AVAILABLE);
            case "schedule" -> List.of(Total.AVAILABLE, Total.SCHEDULED);
            case "unschedule" -> List.of(Total.SCHEDULED, Total.AVAILABLE);
            case "carry" -> List.of(Total.AVAILABLE, Total.AVAILABLE);
            default -> throw new IllegalStateException("No client caused " + row);
        };
        for (long[] sums : List.of(totals, byGrant.computeIfAbsent(posting.grant(), id -> new long[totals.length]))) {
            sums[fromAndTo.get(0).ordinal()] -= fromAndTo.get(0).sign * posting.amount();
            sums[fromAndTo.get(1).ordinal()] += fromAndTo.get(1).sign * posting.amount();
            sums[Total.RELEASED.ordinal()] += posting.move().equals("release") ? posting.amount() : 0;
        }
    }

    long debt() {
        return totals[Total.DEBT.ordinal()];
    }

    long free(String grant) {
        return byGrant.get(grant)[Total.AVAILABLE.ordinal()];
    }

    long scheduled(String grant) {
        return byGrant.get(grant)[Total.SCHEDULED.ordinal()];
    }

    String totals() {
        return Arrays.stream(totals, 0, Total.DEBT.ordinal() + 1)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    /** Each as its id, remaining and held. */
    Stream<String> grants() {
        return byGrant.keySet().stream()
                .filter(id -> !id.equals(NO_GRANT))
                .map(id -> id + " " + free(id) + " " + byGrant.get(id)[Total.RESERVED.ordinal()]);
    }
}
