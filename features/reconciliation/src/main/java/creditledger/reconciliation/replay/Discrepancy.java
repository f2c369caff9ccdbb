package creditledger.reconciliation.replay;

import creditledger.api.value.FindingKind;
import creditledger.api.value.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a check found.
 *
 * @param subject what tells it from others of its kind on the account, from one run to the next
 * @param sequence the entry at fault, or the one that opened the operation
 * @param amount what a repair would refund or charge
 * @param evidence marks of what exactly is wrong, which stay the same while that does. A dismissal covers only these
 */
public record Discrepancy(
        FindingKind kind,
        String account,
        String subject,
        @Nullable String operationId,
        @Nullable Long sequence,
        @Nullable Long amount,
        String detail,
        List<String> evidence) {

    /** For one whose detail says exactly what is wrong. */
    public Discrepancy(
            FindingKind kind,
            String account,
            String subject,
            @Nullable String operationId,
            @Nullable Long sequence,
            @Nullable Long amount,
            String detail) {
        this(kind, account, subject, operationId, sequence, amount, detail, List.of(detail));
    }

    public static Discrepancy brokenChain(String account, long sequence, String what) {
        String detail = "Entry " + sequence + " " + what;
        return new Discrepancy(FindingKind.BROKEN_CHAIN, account, detail, null, sequence, null, detail, List.of());
    }

    public static Discrepancy drift(FindingKind kind, String account, String detail) {
        return new Discrepancy(kind, account, "", null, null, null, detail);
    }

    public static Discrepancy drift(FindingKind kind, String account, String detail, List<String> evidence) {
        return new Discrepancy(kind, account, "", null, null, null, detail, evidence);
    }

    /** Its evidence is the parked events' numbers. */
    public static Discrepancy parked(String account, String operationId, List<String> eventIds) {
        return new Discrepancy(
                FindingKind.UNKNOWN_RESERVATION,
                account,
                operationId,
                operationId,
                null,
                null,
                "A usage event waits for this operation",
                eventIds);
    }

    /** It has no evidence, so a dismissal holds for the whole operation, also after a partial refund by hand. */
    public static Discrepancy of(FindingKind kind, String account, Operation operation, long amount, String detail) {
        return new Discrepancy(
                kind,
                account,
                Long.toString(operation.sequence()),
                operation.id(),
                operation.sequence(),
                amount,
                detail,
                List.of());
    }
}
