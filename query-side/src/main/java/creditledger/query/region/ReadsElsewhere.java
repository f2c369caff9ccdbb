package creditledger.query.region;

import creditledger.api.refusal.RefusedException;
import creditledger.api.region.Cells;
import creditledger.store.region.Homes;
import creditledger.web.Parameters;
import creditledger.web.WebConfiguration;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Refuses a read of an account that lives in another cell, which would otherwise show as empty. */
@Component
final class ReadsElsewhere implements WebMvcConfigurer, HandlerInterceptor {
    private final Cells cells;
    private final Homes homes;

    ReadsElsewhere(Cells cells, Homes homes) {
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
        if (!request.getMethod().equals("POST")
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
