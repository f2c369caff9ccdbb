package creditledger.server.database;

import creditledger.api.refusal.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ServletInvocableHandlerMethod;

/**
 * Holds back a controller's answer to a write until the standby has all that the answer may rest on. A retry can find
 * the row of a first attempt that was never replicated, and would otherwise report it as stored without a commit.
 */
final class ReplicatedAnswers extends RequestMappingHandlerAdapter {
    private static final Set<String> READS = Set.of("GET", "HEAD", "OPTIONS");

    /** A batch's replays wait for the standby in their append, and a browser token is not stored. */
    private static final Pattern EXEMPT = Pattern.compile("/v1/batch|/v1/accounts/[^/]+/tokens");

    /** "Not found" and "conflict" tell a retry that its first attempt took effect. */
    private static final Set<Integer> REFUSALS_FROM_STORED_DATA = Set.of(404, 409);

    private final Standby standby;

    ReplicatedAnswers(Standby standby) {
        this.standby = standby;
    }

    @Override
    protected ServletInvocableHandlerMethod createInvocableHandlerMethod(HandlerMethod handler) {
        return new ServletInvocableHandlerMethod(handler) {
            @Override
            public @Nullable Object invokeForRequest(
                    NativeWebRequest request, @Nullable ModelAndViewContainer view, @Nullable Object... given)
                    throws Exception {
                Object answer;
                try {
                    answer = super.invokeForRequest(request, view, given);
                } catch (RefusedException refused) {
                    if (REFUSALS_FROM_STORED_DATA.contains(refused.problem().status())) {
                        awaitReplication(request);
                    }
                    throw refused;
                }
                awaitReplication(request);
                return answer;
            }
        };
    }

    private void awaitReplication(NativeWebRequest request) {
        HttpServletRequest http = (HttpServletRequest) request.getNativeRequest();
        if (!READS.contains(http.getMethod())
                && !EXEMPT.matcher(http.getRequestURI()).matches()) {
            standby.awaitReplication();
        }
    }
}
