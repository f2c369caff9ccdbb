package creditledger.api.refusal;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.event.CommandDeclined;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A refusal as RFC 9457 problem details.
 *
 * @param sequence the declined entry, if the refusal is remembered
 * @param home the cell that the account lives in, if that is another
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
        @Nullable String home) {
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
                null);
    }

    public static Problem invalid(List<FieldError> errors) {
        FieldError first = errors.get(0);
        String more = errors.size() > 1 ? " (and " + (errors.size() - 1) + " more)" : "";
        Problem base = of(Refusal.INVALID_REQUEST, first.field() + " " + first.message() + more);
        return new Problem(base.type, base.title, base.status, base.code, base.detail, errors, null, null, null, null);
    }

    public static Problem livesIn(String home, String account) {
        Problem base = of(Refusal.WRONG_CELL, "The home of " + account + " is " + home + ". Send the request there");
        return new Problem(base.type, base.title, base.status, base.code, base.detail, null, null, null, null, home);
    }

    /** Built from the declined entry alone, so that a replay gives the same body. */
    public static Problem declined(CommandDeclined decline, long sequence, long available) {
        boolean funds = decline.code() == Refusal.INSUFFICIENT_CREDITS;
        Problem base = of(
                decline.code(),
                funds
                        ? decline.operationId() + " needs " + decline.amount() + " and " + available + " are available"
                        : decline.code().title() + ": " + decline.operationId());
        return new Problem(
                base.type,
                base.title,
                base.status,
                base.code,
                base.detail,
                null,
                sequence,
                funds ? decline.amount() : null,
                funds ? available : null,
                null);
    }
}
