package creditledger.web;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Turns whatever an endpoint throws into a problem from the catalogue. */
@RestControllerAdvice
class ProblemAdvice {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemAdvice.class);

    @ExceptionHandler
    void answer(Exception failure, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            // The container then cuts the connection, so a broken download cannot pass for a whole one.
            throw failure;
        }
        if (failure instanceof ErrorResponse error) {
            error.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        Responses.send(response, problemFor(failure));
    }

    private static Problem problemFor(Exception failure) {
        if (failure instanceof RefusedException refused) {
            return refused.problem();
        }
        if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return RefusedException.invalid(
                            mismatch.getName(),
                            Expected.of(mismatch.getParameter().getParameterType()))
                    .problem();
        }
        if (failure instanceof MissingServletRequestParameterException missing) {
            return RefusedException.invalid(missing.getParameterName(), "is required")
                    .problem();
        }
        if (failure instanceof InvalidParameterException) {
            return RefusedException.invalid("query", "must be percent-encoded UTF-8")
                    .problem();
        }
        if (failure instanceof ErrorResponse error && error.getStatusCode().is4xxClientError()) {
            return switch (error.getStatusCode().value()) {
                case 404 -> Problem.of(Refusal.NOT_FOUND, "No endpoint has this path on this node");
                case 405 -> Problem.of(Refusal.METHOD_NOT_ALLOWED, "See the Allow header");
                default ->
                    RefusedException.invalid(
                                    "request",
                                    requireNonNullElse(error.getBody().getDetail(), "is not valid"))
                            .problem();
            };
        }
        if (Outages.explain(failure) || DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            LOG.warn("Answered 503: {}", failure.toString());
            return Problem.of(Refusal.UNAVAILABLE, "The database did not answer. Retry the same request");
        }
        LOG.error("A request failed", failure);
        return Problem.of(Refusal.INTERNAL_ERROR, "The cause is in the server's log");
    }
}
