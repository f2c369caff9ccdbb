package creditledger.server.monitoring;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.apache.catalina.AccessLog;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Gives each request an id, for its answer and its log lines. As a valve it also sees what no filter is shown. */
public final class RequestIds extends ValveBase implements AccessLog {
    public static final String HEADER = "X-Request-Id";

    private static final Logger LOG = LoggerFactory.getLogger(RequestIds.class);
    private static final String FIELD = "request_id";
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_-][A-Za-z0-9._:@+|-]{0,127}");

    RequestIds() {
        super(/* asyncSupported= */ true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        // A long poll passes here a second time, when its answer is ready.
        String id = response.getHeader(HEADER);
        if (id == null) {
            id = idFor(request);
            response.setHeader(HEADER, id);
        }
        MDC.put(FIELD, id);
        try {
            getNext().invoke(request, response);
        } finally {
            MDC.remove(FIELD);
        }
    }

    /** A write fails on its lane, whose log line names the account and no request. */
    @Override
    public void log(Request request, Response response, long time) {
        if (response.getStatus() == 500) {
            try (MDC.MDCCloseable unused = MDC.putCloseable(FIELD, response.getHeader(HEADER))) {
                LOG.error("{} {} was answered with 500", request.getMethod(), request.getRequestURI());
            }
        }
    }

    @Override
    public void setRequestAttributesEnabled(boolean enabled) {}

    @Override
    public boolean getRequestAttributesEnabled() {
        return false;
    }

    /** The caller's, if it cannot pass for anything else in a log. Ours has to be rare, but not secret. */
    private static String idFor(Request request) {
        String given = request.getHeader(HEADER);
        return given != null && PLAIN.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }
}
