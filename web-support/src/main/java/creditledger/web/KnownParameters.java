package creditledger.web;

import creditledger.api.refusal.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses a query parameter that the endpoint does not declare, so that a misspelt filter never widens a result. */
final class KnownParameters implements HandlerInterceptor {
    /** For these, empty means none. */
    private static final Set<String> MAY_BE_EMPTY = Set.of("cursor", "prefix");

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod endpoint) {
            Set<String> known = declaredBy(endpoint);
            request.getParameterMap().forEach((name, values) -> {
                if (!known.contains(name)) {
                    throw RefusedException.invalid(
                            name,
                            known.isEmpty() ? "is not a parameter here" : "is not one of the parameters " + known);
                }
                if (values.length > 1) {
                    throw RefusedException.invalid(name, "is given more than once");
                }
                // Spring would read it as absent, and take the default.
                if (values[0].isBlank() && !MAY_BE_EMPTY.contains(name)) {
                    throw RefusedException.invalid(name, "must not be empty");
                }
            });
        }
        return true;
    }

    private static Set<String> declaredBy(HandlerMethod endpoint) {
        Set<String> names = new TreeSet<>();
        for (MethodParameter parameter : endpoint.getMethodParameters()) {
            RequestParam declared = parameter.getParameterAnnotation(RequestParam.class);
            if (declared != null) {
                names.add(declared.name().isEmpty() ? parameter.getParameter().getName() : declared.name());
            }
        }
        return names;
    }
}
