package creditledger.web;

import static java.util.Objects.requireNonNull;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses a query parameter or a value that the endpoint does not declare, so a misspelt filter never widens a result. */
final class KnownParameters implements HandlerInterceptor {
    /** The parameters for which an empty value means the same as none. */
    private static final Set<String> MAY_BE_EMPTY = Set.of("cursor", "prefix");

    private static final String ANY_LABEL = LabelParameters.PREFIX + "<key>";

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod endpoint) {
            Map<String, Class<?>> known = declaredBy(endpoint);
            request.getParameterMap().forEach((name, values) -> {
                if (name.startsWith(LabelParameters.PREFIX) && known.containsKey(ANY_LABEL)) {
                    return; // LabelParameters checks these.
                }
                if (!known.containsKey(name)) {
                    throw RefusedException.invalid(
                            name,
                            known.isEmpty()
                                    ? "is not a parameter here"
                                    : "is not one of the parameters " + known.keySet());
                }
                if (values.length > 1) {
                    throw RefusedException.invalid(name, "is given more than once");
                }
                // Spring would read an empty value as absent, and take the default.
                if (values[0].isBlank() && !MAY_BE_EMPTY.contains(name)) {
                    throw RefusedException.invalid(name, "must not be empty");
                }
                requireCode(name, requireNonNull(known.get(name)), values[0]);
            });
        }
        return true;
    }

    /** Accepts only an enum's documented codes. Spring would also take a constant's Java name. */
    private static void requireCode(String name, Class<?> type, String value) {
        if (Coded.class.isAssignableFrom(type)
                && Arrays.stream(type.getEnumConstants())
                        .noneMatch(constant -> ((Coded) constant).code().equals(value))) {
            throw RefusedException.invalid(name, Expected.of(type));
        }
    }

    private static Map<String, Class<?>> declaredBy(HandlerMethod endpoint) {
        Map<String, Class<?>> names = new TreeMap<>();
        for (MethodParameter parameter : endpoint.getMethodParameters()) {
            RequestParam declared = parameter.getParameterAnnotation(RequestParam.class);
            if (declared != null) {
                names.put(
                        declared.name().isEmpty() ? parameter.getParameter().getName() : declared.name(),
                        parameter.getParameterType());
            } else if (parameter.getParameterType() == LabelParameters.class) {
                names.put(ANY_LABEL, String.class);
            }
        }
        return names;
    }
}
