package creditledger.server.http;

import creditledger.web.BodyBudget;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.Semaphore;
import org.apache.catalina.AccessLog;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Discards what a request left unread of its body, so that a client that is still sending gets its refusal and not a reset.
 * Tomcat would do so with no limit on time or threads, even for a caller with no credential.
 */
final class UnreadBodyValve extends ValveBase implements AccessLog {
    private static final Logger LOG = LoggerFactory.getLogger(UnreadBodyValve.class);

    private final Semaphore threads = new Semaphore(64);

    UnreadBodyValve() {
        super(/* asyncSupported= */ true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        getNext().invoke(request, response);
        // Where Tomcat itself found the request broken, the body may have no end.
        if (!request.getCoyoteRequest().isFinished() && !response.isError() && threads.tryAcquire()) {
            try {
                discard(request, response);
            } catch (IOException e) {
                LOG.debug("The client did not send the rest of its body", e);
            } finally {
                threads.release();
            }
        }
    }

    /** Closes the connection if some of the body is still unread. Only an access log is told of every request's end. */
    @Override
    public void log(Request request, Response response, long time) {
        if (!request.getCoyoteRequest().isFinished()) {
            // Tomcat would turn any status below 400 into 500 as it closes. An answer that has been sent is not
            // affected.
            response.getCoyoteResponse().setStatus(Math.max(400, response.getStatus()));
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    @Override
    public void setRequestAttributesEnabled(boolean enabled) {}

    @Override
    public boolean getRequestAttributesEnabled() {
        return false;
    }

    private static void discard(Request request, Response response) throws IOException {
        if (!request.isAsync()) {
            response.finishResponse();
        }
        long deadline = System.nanoTime() + BodyBudget.UPLOAD_TIMEOUT.toNanos();
        for (int read = 0; read >= 0 && System.nanoTime() - deadline < 0; ) {
            read = request.getCoyoteRequest().doRead(new Discarded());
        }
    }

    /** Receives a view of Tomcat's own buffer, so nothing is copied. */
    private static final class Discarded implements ApplicationBufferHandler {
        private ByteBuffer bytes = ByteBuffer.allocate(0);

        @Override
        public void setByteBuffer(ByteBuffer buffer) {
            bytes = buffer;
        }

        @Override
        public ByteBuffer getByteBuffer() {
            return bytes;
        }

        @Override
        public void expand(int size) {}
    }
}
