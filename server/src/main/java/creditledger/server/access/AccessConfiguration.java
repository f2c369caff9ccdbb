package creditledger.server.access;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.RefusedException;
import creditledger.server.settings.Settings;
import creditledger.store.SecretCipher;
import creditledger.store.SecretReplies;
import creditledger.web.BodyBudget;
import creditledger.web.Callers;
import creditledger.web.Responses;
import creditledger.web.WebConfiguration;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.springframework.boot.web.servlet.DelegatingFilterProxyRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.security.oauth2.server.resource.web.authentication.BearerTokenAuthenticationFilter;
import org.springframework.security.web.DefaultSecurityFilterChain;
import org.springframework.security.web.FilterChainProxy;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.security.web.util.matcher.AnyRequestMatcher;
import org.springframework.web.filter.CorsFilter;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Spring Security's chain, put together by hand from the few filters that a stateless API needs. Every path needs a
 * credential unless it is listed here.
 */
@Configuration(proxyBeanMethods = false)
@Import({
    DataKey.class,
    Signer.class,
    SecretReplies.class,
    KeyLog.class,
    KeyCache.class,
    Keys.class,
    BrowserTokens.class,
    Jwts.class,
    JwtConfiguration.class,
    Credentials.class,
    AccessController.class,
    MeController.class
})
public class AccessConfiguration implements WebMvcConfigurer {
    private static final Set<String> OPEN_PATHS = Set.of(
            "/actuator/health/readiness",
            "/actuator/health/database",
            "/console",
            "/v3/api-docs",
            "/v3/api-docs.yaml",
            "/v3/api-docs/swagger-config",
            "/swagger-ui.html");
    private static final Set<String> MONITORING_PATHS =
            Set.of("/actuator/prometheus", "/actuator/health", "/actuator/health/command", "/actuator/health/query");
    private static final List<String> OPEN_FOLDERS = List.of("/console/", "/swagger-ui/");

    /** The chain is looked up by name at the first request, so that a database's failure is not reported as Tomcat's. */
    @Bean
    DelegatingFilterProxyRegistrationBean securityFilter() {
        var registration = new DelegatingFilterProxyRegistrationBean("securityChain");
        registration.setOrder(0); // Ahead of every filter that states no order.
        registration.setDispatcherTypes(DispatcherType.REQUEST);
        return registration;
    }

    @Bean
    FilterChainProxy securityChain(Credentials credentials, Settings settings) {
        CorsFilter cors = Cors.filter(settings);
        var bearer = new BearerTokenAuthenticationFilter(credentials, credentials);
        FilterChainProxy chain = new FilterChainProxy(List.of(
                new DefaultSecurityFilterChain(AccessConfiguration::isOpen, cors),
                new DefaultSecurityFilterChain(
                        AnyRequestMatcher.INSTANCE,
                        cors,
                        AccessConfiguration::answerRefusals,
                        bearer,
                        AccessConfiguration::admitCaller,
                        new BodyBudget())));
        chain.setFirewall(firewall());
        chain.setRequestRejectedHandler((request, response, rejected) -> Responses.send(
                response,
                RefusedException.invalid(
                                "path",
                                "must have its ids percent-encoded, with no bare ; or \\, no control character, and no segment that is empty, . or ..")
                        .problem()));
        return chain;
    }

    @Bean
    SecretCipher secretCipher(DataKey dataKey) {
        return dataKey.cipher();
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new ScopeInterceptor())
                .addPathPatterns("/v1/**")
                .order(WebConfiguration.INPUT_CHECKS - 1);
    }

    /** Answers the refusals of later filters, which no controller's advice can see. */
    private static void answerRefusals(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try {
            chain.doFilter(request, response);
        } catch (RefusedException refused) {
            Responses.send((HttpServletResponse) response, refused.problem());
        }
    }

    /** Guards the paths outside the API, and leaves the caller with the request, where it outlives an async dispatch. */
    private static void admitCaller(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Caller caller = Credential.current().orElseThrow().caller();
        String path = ((HttpServletRequest) request).getRequestURI();
        if (!path.startsWith("/v1/")) {
            caller.require(MONITORING_PATHS.contains(path) ? Scope.READ : Scope.ADMIN, null);
        }
        Callers.set(request, caller);
        chain.doFilter(request, response);
    }

    private static boolean isOpen(HttpServletRequest request) {
        String path = request.getRequestURI();
        return !path.startsWith("/v1/")
                && (OPEN_PATHS.contains(path) || OPEN_FOLDERS.stream().anyMatch(path::startsWith));
    }

    /** The firewall checks only the path's shape. Ids, headers and parameters are left to the endpoints, whose refusals name the field. */
    private static StrictHttpFirewall firewall() {
        StrictHttpFirewall firewall = new StrictHttpFirewall();
        firewall.setUnsafeAllowAnyHttpMethod(true);
        firewall.setAllowUrlEncodedPeriod(true);
        firewall.setAllowUrlEncodedPercent(true);
        firewall.setAllowUrlEncodedSlash(true);
        // An id may hold these when they are encoded. Its setters would allow the bare characters too.
        firewall.getEncodedUrlBlocklist().removeIf(text -> text.matches("(?i)%3b|%5c|%2f%2f"));
        // Access and routing both go by the encoded path, so nothing depends on what it decodes to.
        firewall.getDecodedUrlBlocklist().clear();
        firewall.setAllowedHeaderNames(name -> true);
        firewall.setAllowedHeaderValues(value -> true);
        firewall.setAllowedParameterNames(name -> true);
        firewall.setAllowedParameterValues(value -> true);
        return firewall;
    }
}
