package creditledger.web;

import creditledger.api.access.Caller;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import jakarta.servlet.ServletRequest;

/** Keeps the authenticated {@link Caller} with its request. An endpoint gets it by declaring a parameter. */
public final class Callers {
    private static final String ATTRIBUTE = Caller.class.getName();

    private Callers() {}

    public static void set(ServletRequest request, Caller caller) {
        request.setAttribute(ATTRIBUTE, caller);
    }

    public static Caller of(ServletRequest request) {
        if (request.getAttribute(ATTRIBUTE) instanceof Caller caller) {
            return caller;
        }
        throw new RefusedException(Refusal.UNAUTHENTICATED, "Send Authorization: Bearer <key>");
    }
}
