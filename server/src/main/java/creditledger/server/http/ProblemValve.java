package creditledger.server.http;

import creditledger.api.entry.ApiJson;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.web.BodyBudget;
import creditledger.web.Responses;
import java.io.IOException;
import java.io.Writer;
import java.net.SocketTimeoutException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers with a problem where Tomcat would write an HTML page, as for a request that it cannot parse. */
final class ProblemValve extends ErrorReportValve {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemValve.class);

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        Problem problem = request.getCoyoteRequest().getErrorException() instanceof SocketTimeoutException
                ? Problem.of(Refusal.UNAVAILABLE, BodyBudget.TOO_SLOW)
                : problemFor(response.getStatus());
        try {
            Responses.describe(response, problem);
            Writer body = response.getReporter();
            if (body != null) {
                body.write(ApiJson.MAPPER.writeValueAsString(problem));
                response.finishResponse();
            }
        } catch (IOException | IllegalStateException e) {
            LOG.debug("The client left before it was told of its error", e);
        }
    }

    private static Problem problemFor(int status) {
        return switch (status) {
            case 404 -> Problem.of(Refusal.NOT_FOUND, "No endpoint has this path on this node");
            case 405, 501 -> Problem.of(Refusal.METHOD_NOT_ALLOWED, "The method or its encoding is not supported");
            case 413 -> Problem.of(Refusal.TOO_LARGE, "The request is too large to read");
            case 500 -> Problem.of(Refusal.INTERNAL_ERROR, "The cause is in the server's log");
            case 503 -> Problem.of(Refusal.UNAVAILABLE, "The node is not serving. Retry the same request");
            default ->
                RefusedException.invalid("request", "has a path, query, header or body that is malformed or too long")
                        .problem();
        };
    }
}
