package creditledger.command.rest;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.web.Bodies;
import creditledger.web.Callers;
import creditledger.web.ChecksAccess;
import creditledger.web.Responses;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.HandlerMapping;

/** Serves one {@link WriteRoute}. */
final class WriteEndpoint {
    static final String REPLAYED = "Idempotent-Replayed";
    static final String OPERATION_STATUS = "Ledger-Operation-Status";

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

    void serve(String account, String id, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Caller caller = Callers.of(request);
        caller.require(route.scope, account);
        byte[] body = Bodies.read(request, Limits.BODY_BYTES);
        AccountCommand command = route.toCommand(caller, account, id, keyOf(request), body);

        WriteResult result = WriteResult.of(route, commands.decide(command));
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
