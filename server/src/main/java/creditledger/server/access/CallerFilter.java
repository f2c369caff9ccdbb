package creditledger.server.access;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.web.Callers;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Set;

/** Leaves the caller with the request, where it outlives an async dispatch, and guards the paths outside the API. */
final class CallerFilter implements Filter {
    private static final Set<String> MONITORING =
            Set.of("/actuator/prometheus", "/actuator/health", "/actuator/health/command", "/actuator/health/query");

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Caller caller = Credential.current().orElseThrow().caller();
        String path = ((HttpServletRequest) request).getRequestURI();
        if (!path.startsWith("/v1/")) {
            caller.require(MONITORING.contains(path) ? Scope.READ : Scope.ADMIN, null);
        }
        Callers.set(request, caller);
        chain.doFilter(request, response);
    }
}
