package creditledger.regions.budget;

import creditledger.api.refusal.RefusedException;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Homes;
import creditledger.web.Parameters;
import creditledger.web.WebConfiguration;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.HandlerTypePredicate;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Keeps the query side's endpoints from an account that lives in another cell. Here it would read as empty, and its
 * threshold would never raise an alert.
 */
@Component
final class AccountsElsewhere implements WebMvcConfigurer, HandlerInterceptor {
    private static final Predicate<Class<?>> READS = HandlerTypePredicate.forBasePackage(
            "creditledger.query", "creditledger.regions", "creditledger.notifications");

    private final Cells cells;
    private final Homes homes;

    AccountsElsewhere(Cells cells, Homes homes) {
        this.cells = cells;
        this.homes = homes;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        if (!cells.single()) {
            registry.addInterceptor(this).addPathPatterns("/v1/accounts/*/**").order(WebConfiguration.INPUT_CHECKS + 1);
        }
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod endpoint
                && READS.test(endpoint.getBeanType())
                && request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> path
                && path.get("account") instanceof String account) {
            Homes.Place place = homes.find(Parameters.account(account));
            if (!place.served()) {
                throw new RefusedException(place.refusal());
            }
        }
        return true;
    }
}
