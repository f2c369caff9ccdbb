package creditledger.command.rest;

import creditledger.api.command.Commands;
import creditledger.api.refusal.RefusedException;
import creditledger.web.Responses;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * Takes a well-addressed write straight to its endpoint, after authentication. Spring MVC would try every route's
 * pattern and bind the arguments by reflection, which costs about as much as deciding the command. Anything else, such
 * as a wrong method or a query string, goes on to Spring MVC for its refusal.
 */
@Component
final class WriteShortcut extends HttpFilter {
    private static final long serialVersionUID = 1;

    private final transient Supplier<Commands> commands;

    /** Tomcat makes its filters as it starts, and would take the blame if the database then failed to. */
    WriteShortcut(ObjectProvider<Commands> commands) {
        this.commands = SingletonSupplier.of(commands::getObject);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String uri = request.getRequestURI();
        boolean plain = request.getMethod().equals("POST")
                && request.getQueryString() == null
                && uri.startsWith(WriteRoute.ACCOUNTS)
                && uri.indexOf('%') < 0;
        int slash = plain ? uri.indexOf('/', WriteRoute.ACCOUNTS.length()) : -1;
        WriteRoute.Target target = slash < 0 ? null : WriteRoute.find(uri.substring(slash + 1));
        if (target == null) {
            chain.doFilter(request, response);
            return;
        }
        try {
            new WriteEndpoint(target.route(), commands.get())
                    .serve(uri.substring(WriteRoute.ACCOUNTS.length(), slash), target.id(), request, response);
        } catch (RefusedException refused) {
            Responses.send(response, refused.problem());
        }
    }
}
