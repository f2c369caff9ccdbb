package creditledger.query.freshness;

import creditledger.api.access.Caller;
import creditledger.store.ReadBudget;
import creditledger.web.Callers;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Component;

/** Counts the entries of a response against the {@link ReadBudget} until the response has been written. */
@Component
public final class ResponseBudget implements ServletRequestListener {
    private static final String ATTRIBUTE = ResponseBudget.class.getName();

    private final ReadBudget budget;

    ResponseBudget(ReadBudget budget) {
        this.budget = budget;
    }

    /** Call it once for a request, on the request's thread. The share may then be used on any. */
    public ReadBudget.Share open(HttpServletRequest request) {
        Caller caller = Callers.of(request);
        ReadBudget.Share share = budget.open(caller.name() + " " + caller.account());
        request.setAttribute(ATTRIBUTE, share);
        return share;
    }

    @Override
    public void requestDestroyed(ServletRequestEvent event) {
        if (event.getServletRequest().getAttribute(ATTRIBUTE) instanceof ReadBudget.Share share) {
            share.close();
        }
    }
}
