package creditledger.command.rest;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.web.Bodies;
import creditledger.web.Callers;
import creditledger.web.ChecksAccess;
import creditledger.web.Responses;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.servlet.HandlerMapping;

/** Serves one {@link WriteRoute}. */
final class WriteEndpoint {
    static final String REPLAYED = "Idempotent-Replayed";
    static final String OPERATION_STATUS = "Ledger-Operation-Status";

    private static final Logger LOG = LoggerFactory.getLogger(WriteEndpoint.class);

    private final WriteRoute route;
    private final Commands commands;

    WriteEndpoint(WriteRoute route, Commands commands) {
        this.route = route;
        this.commands = commands;
    }

    @ChecksAccess
    public void write(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Map<?, ?> path = (Map<?, ?>) request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE);
        serve((String) requireNonNull(path.get("account")), Objects.toString(path.get("id"), ""), request, response);
    }

    /** It returns once the command is queued, so a write holds no thread while it waits for its commit. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles its own failures.
    void serve(String account, String id, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Caller caller = Callers.of(request);
        caller.require(route.scope, account);
        byte[] body = Bodies.read(request, Limits.BODY_BYTES);
        AccountCommand command = route.toCommand(caller, account, id, keyOf(request), body);

        CompletableFuture<List<Decision>> decided = commands.submit(List.of(command));
        AsyncContext later = request.startAsync();
        later.setTimeout(0); // The lanes have a limit of their own.
        decided.whenComplete((decisions, failure) -> {
            try {
                answer(response, caller, WriteResult.of(route, decisions.get(0)));
            } catch (IOException | RuntimeException e) {
                LOG.error("A write could not be answered", e);
                response.setStatus(500);
            } finally {
                later.complete();
            }
        });
    }

    private static void answer(HttpServletResponse response, Caller caller, WriteResult result) throws IOException {
        if (result.replayed()) {
            response.setHeader(REPLAYED, "true");
        }
        if (result.operationStatus() != null) {
            response.setHeader(OPERATION_STATUS, result.operationStatus().code());
        }
        Responses.send(response, caller, result.status(), result.body());
    }

    private static @Nullable String keyOf(HttpServletRequest request) {
        List<String> keys = Collections.list(request.getHeaders(IdempotencyKey.HEADER));
        if (keys.size() > 1) {
            throw RefusedException.invalid(IdempotencyKey.HEADER, "is given more than once");
        }
        return keys.isEmpty() ? null : keys.get(0);
    }
}
