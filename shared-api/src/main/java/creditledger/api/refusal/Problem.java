package creditledger.api.refusal;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.Times;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A refusal as RFC 9457 problem details.
 *
 * @param sequence the declined entry, if the refusal is remembered
 * @param home the cell that the account lives in, if that is another
 * @param limit the id of the spending limit with the least left, if one was reached
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String type,
        String title,
        int status,
        Refusal code,
        String detail,
        @Nullable List<FieldError> errors,
        @Nullable Long sequence,
        @Nullable Long requested,
        @Nullable Long available,
        @Nullable String home,
        @Nullable String limit,
        @Nullable Long remaining,
        @Nullable Instant resetsAt) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static Problem of(Refusal code, String detail) {
        return new Problem(
                "urn:credit-ledger:" + code.code(),
                code.title(),
                code.status(),
                code,
                detail,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    /** A refusal that needs no more detail than the operation, grant or budget that it concerns. */
    public static Problem about(Refusal code, String id) {
        return of(code, code.title() + ": " + id);
    }

    public static Problem invalid(List<FieldError> errors) {
        FieldError first = errors.get(0);
        String more = errors.size() > 1 ? " (and " + (errors.size() - 1) + " more)" : "";
        return of(Refusal.INVALID_REQUEST, first.field() + " " + first.message() + more)
                .withErrors(errors);
    }

    public static Problem invalid(String field, String message) {
        return invalid(List.of(new FieldError(field, message)));
    }

    public static Problem livesIn(String home, String account) {
        return of(Refusal.WRONG_CELL, "The home of " + account + " is " + home + ". Send the request there")
                .withHome(home);
    }

    /** Built from the declined entry alone, so that a replay gives the same body. */
    public static Problem declined(Refusal code, String id, long sequence, long requested, long available) {
        if (code != Refusal.INSUFFICIENT_CREDITS) {
            return about(code, id).withDecline(sequence, null, null);
        }
        // A decline in an atomic batch shows the account as it was before the batch.
        String have = available < requested
                ? " and " + available + " are available"
                : ", which the earlier items of its atomic batch do not leave of the " + available + " available";
        return of(code, id + " needs " + requested + have).withDecline(sequence, requested, available);
    }

    /** The decline of a draw that a spending limit stopped. */
    public static Problem limitReached(String id, long sequence, long requested, LimitReached limit) {
        String before = requested > limit.remaining() ? "" : ", before the earlier items of its atomic batch";
        String detail = "%s needs %d, and the limit %s leaves %d until %s%s"
                .formatted(id, requested, limit.limitId(), limit.remaining(), Times.format(limit.resetsAt()), before);
        return of(Refusal.LIMIT_REACHED, detail)
                .withDecline(sequence, requested, limit.remaining())
                .withLimit(limit);
    }

    private Problem withLimit(LimitReached reached) {
        return new Problem(
                type,
                title,
                status,
                code,
                detail,
                errors,
                sequence,
                requested,
                available,
                home,
                reached.limitId(),
                reached.remaining(),
                reached.resetsAt());
    }

    private Problem withErrors(List<FieldError> errors) {
        return new Problem(
                type, title, status, code, detail, errors, sequence, requested, available, home, limit, remaining,
                resetsAt);
    }

    private Problem withHome(String home) {
        return new Problem(
                type, title, status, code, detail, errors, sequence, requested, available, home, limit, remaining,
                resetsAt);
    }

    private Problem withDecline(long sequence, @Nullable Long requested, @Nullable Long available) {
        return new Problem(
                type, title, status, code, detail, errors, sequence, requested, available, home, limit, remaining,
                resetsAt);
    }
}
