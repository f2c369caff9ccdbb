package creditledger.server.access;

import creditledger.api.refusal.RefusedException;
import creditledger.web.Responses;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Answers the refusals of the filters after it, which no controller's advice can see. */
final class RefusalFilter implements Filter {
    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try {
            chain.doFilter(request, response);
        } catch (RefusedException refused) {
            Responses.send((HttpServletResponse) response, refused.problem());
        }
    }
}
