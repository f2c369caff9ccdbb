package creditledger.server.http;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.web.Callers;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the bytes of the batches that a node works on at once. One that does not fit waits its turn unread, and is then
 * refused unparsed, so overload costs neither memory nor the CPU that the admitted ones need.
 */
public final class BodyBudget implements Filter {
    private static final Set<String> PATHS = Set.of("/v1/batch", "/v1/usage-events");
    private static final int BYTES = 2 * Limits.BATCH_BYTES;
    private static final int UNDECLARED_BYTES = Limits.BATCH_BYTES / 16;

    /** Hundreds of small batches in hand would only lengthen the queue, and keep the collector busy with it. */
    private static final int LEAST_BYTES = BYTES / 32;

    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Semaphore ofBackends = new Semaphore(BYTES, true);

    /** Apart, so that a tenant who sends slowly cannot hold up the backends. */
    private final Semaphore ofTenants = new Semaphore(BYTES, true);

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (!PATHS.contains(((HttpServletRequest) request).getServletPath())) {
            chain.doFilter(request, response);
            return;
        }
        long declared = request.getContentLengthLong();
        int bytes = declared < 0 ? UNDECLARED_BYTES : (int) Math.min(declared, Limits.BATCH_BYTES);
        bytes = Math.max(bytes, LEAST_BYTES);
        Semaphore budget = Callers.of(request).account() == null ? ofBackends : ofTenants;
        if (!take(budget, bytes)) {
            throw new RefusedException(
                    Refusal.UNAVAILABLE, "The node has too many batches in hand. Retry the same request");
        }
        try {
            chain.doFilter(request, response);
        } finally {
            budget.release(bytes);
        }
    }

    private static boolean take(Semaphore budget, int bytes) {
        try {
            return budget.tryAcquire(bytes, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
