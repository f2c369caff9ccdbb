package creditledger.server.access;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.web.Callers;
import creditledger.web.ChecksAccess;
import creditledger.web.Requires;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;

/** Holds each endpoint to the scope that it declares, on the account in its path. One that declares none needs admin. */
public final class ScopeInterceptor implements HandlerInterceptor {
    private final Map<Method, Optional<Scope>> scopes = new ConcurrentHashMap<>();

    /** Empty if any credential may reach the endpoint, which then checks for itself. */
    public static Optional<Scope> scopeOf(HandlerMethod endpoint) {
        Requires declared = endpoint.getMethodAnnotation(Requires.class);
        if (declared == null && endpoint.hasMethodAnnotation(ChecksAccess.class)) {
            return Optional.empty();
        }
        if (declared == null) {
            declared = AnnotatedElementUtils.findMergedAnnotation(endpoint.getBeanType(), Requires.class);
        }
        return Optional.of(declared == null ? Scope.ADMIN : declared.value());
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Caller caller = Callers.of(request);
        Optional<Scope> needed = handler instanceof HandlerMethod endpoint
                ? scopes.computeIfAbsent(endpoint.getMethod(), method -> scopeOf(endpoint))
                : Optional.of(Scope.ADMIN);
        boolean perItem = handler instanceof HandlerMethod method && method.hasMethodAnnotation(ChecksAccess.class);
        needed.ifPresent(scope -> caller.require(scope, perItem ? caller.account() : accountIn(request)));
        return true;
    }

    private static @Nullable String accountIn(HttpServletRequest request) {
        return request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> variables
                ? (String) variables.get("account")
                : null;
    }
}
