package creditledger.command.rest;

import creditledger.api.access.Caller;
import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.web.Bodies;
import creditledger.web.Callers;
import creditledger.web.IdempotencyKey;
import creditledger.web.Parameters;
import creditledger.web.Responses;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Serves every {@link WriteRoute}. It is a filter, after authentication, because Spring MVC's matching of patterns and
 * binding of arguments cost about as much as deciding the command.
 */
@Component
final class WriteEndpoint extends HttpFilter {
    static final String REPLAYED = "Idempotent-Replayed";
    static final String OPERATION_STATUS = "Ledger-Operation-Status";
    private static final long serialVersionUID = 1;
    private static final Logger LOG = LoggerFactory.getLogger(WriteEndpoint.class);

    private final transient Supplier<Commands> commands;
    private final transient Supplier<Set<String>> readPaths;

    /** Both are found on first use: Tomcat makes its filters as it starts, and would be blamed if the database failed. */
    WriteEndpoint(
            ObjectProvider<Commands> commands,
            @Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> reads) {
        this.commands = SingletonSupplier.of(commands::getObject);
        this.readPaths = SingletonSupplier.of(() -> reads.getObject().getHandlerMethods().keySet().stream()
                .flatMap(mapping -> mapping.getPatternValues().stream())
                .collect(Collectors.toSet()));
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String uri = request.getRequestURI();
        int slash = uri.startsWith(WriteRoute.ACCOUNTS) ? uri.indexOf('/', WriteRoute.ACCOUNTS.length()) : -1;
        WriteRoute.Match match = slash < 0 ? null : WriteRoute.match(uri.substring(slash + 1));
        if (match == null) {
            chain.doFilter(request, response);
        } else if (request.getMethod().equals("POST")) {
            try {
                serve(
                        Parameters.decode("account", uri.substring(WriteRoute.ACCOUNTS.length(), slash)),
                        match,
                        request,
                        response);
            } catch (RefusedException refused) {
                Responses.send(response, refused.problem());
            }
        } else {
            boolean readable = readPaths.get().contains(match.route().fullPath());
            if (readable && Set.of("GET", "HEAD").contains(request.getMethod())) {
                chain.doFilter(request, response);
            } else {
                response.setHeader(HttpHeaders.ALLOW, readable ? "GET, POST" : "POST");
                Responses.send(response, Problem.of(Refusal.METHOD_NOT_ALLOWED, "See the Allow header"));
            }
        }
    }

    /** It returns once the command is queued, so a write holds no thread while it waits for its commit. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles its own failures.
    private void serve(String account, WriteRoute.Match match, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        WriteRoute route = match.route();
        Caller caller = Callers.of(request);
        caller.require(route.declared().scope(), account);
        byte[] body = Bodies.read(request, Limits.BODY_BYTES);
        if (StringUtils.hasLength(request.getQueryString())) {
            throw RefusedException.invalid(request.getQueryString().split("[=&]", -1)[0], "is not a parameter here");
        }
        AccountCommand command = route.toCommand(caller, account, match.id(), IdempotencyKey.sentWith(request), body);
        CompletableFuture<List<Decision>> decided = commands.get().submit(List.of(command));
        AsyncContext later = request.startAsync();
        later.setTimeout(0); // The writer has a time limit of its own.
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
}
