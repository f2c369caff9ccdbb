package creditledger.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the memory, the threads and the time that request bodies take. A body counts as it arrives, never by the length
 * that it declares, and each sender gets only part of each limit, so uploads that stall hold up nobody else.
 */
public final class BodyBudget implements Filter {
    /** The longest that a body may pause. It is also how long a body may take, plus a second for each 32 KiB. */
    public static final Duration UPLOAD_TIMEOUT = Duration.ofSeconds(10);

    public static final String TOO_SLOW = "The body arrived too slowly. Retry the same request";

    private static final int LEAST_BYTES_PER_SECOND = 32 * 1024;
    private static final int FIRST_BUFFER_BYTES = 8 * 1024;
    private static final int MIB = 1 << 20;
    private static final int WORKING_BYTES = 2 * Limits.BATCH_BYTES;
    /** What a small batch counts as. Working on hundreds at once would only lengthen the writer's queue. */
    private static final int LEAST_WORKING_BYTES = WORKING_BYTES / 32;

    private static final Duration WAIT_FOR_ROOM = Duration.ofSeconds(1);
    private static final String ATTRIBUTE = Upload.class.getName();

    /**
     * @param threads the requests that are waiting for more of their body
     * @param batchBytes the memory that batches hold, from their first byte to their answer
     * @param workingBytes the batches that are being parsed and decided
     */
    private record Pool(Quota threads, Quota batchBytes, Semaphore workingBytes) {}

    private final Pool backends =
            new Pool(new Quota(768, 256), new Quota(32 * MIB, 16 * MIB), new Semaphore(WORKING_BYTES, true));
    /** Credentials that are bound to an account have limits of their own, so that tenants cannot hold up the backends. */
    private final Pool tenants =
            new Pool(new Quota(768, 64), new Quota(32 * MIB, 8 * MIB), new Semaphore(WORKING_BYTES, true));

    private final Quota importBytes = new Quota(2 * Limits.IMPORT_BYTES, Limits.IMPORT_BYTES);

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Upload upload = new Upload(request);
        request.setAttribute(ATTRIBUTE, upload);
        try {
            chain.doFilter(request, response);
        } finally {
            upload.release();
        }
    }

    static byte[] read(HttpServletRequest request, int limit) throws IOException {
        try {
            return ((Upload) requireNonNull(request.getAttribute(ATTRIBUTE))).read(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw noRoom();
        }
    }

    private static RefusedException noRoom() {
        return new RefusedException(
                Refusal.UNAVAILABLE, "The node has no room for this body now. Retry the same request");
    }

    /** One request's body, and what it has taken from the limits. */
    private final class Upload {
        private final ServletRequest request;
        private final Pool pool;
        private final String sender;
        private @Nullable Quota memory;
        private int heldBytes;
        private int workingBytes;

        Upload(ServletRequest request) {
            Caller caller = Callers.of(request);
            this.request = request;
            this.pool = caller.account() == null ? backends : tenants;
            this.sender = requireNonNullElse(caller.account(), caller.name());
        }

        byte[] read(int limit) throws IOException, InterruptedException {
            if (limit <= Limits.BODY_BYTES) {
                return receive(limit);
            }
            if (limit > Limits.BATCH_BYTES) {
                memory = importBytes;
                return receive(limit);
            }
            memory = pool.batchBytes();
            byte[] batch = receive(limit);
            int bytes = Math.max(batch.length, LEAST_WORKING_BYTES);
            if (!pool.workingBytes().tryAcquire(bytes, WAIT_FOR_ROOM.toNanos(), TimeUnit.NANOSECONDS)) {
                throw noRoom();
            }
            workingBytes = bytes;
            return batch;
        }

        private byte[] receive(int limit) throws IOException, InterruptedException {
            long declared = request.getContentLengthLong();
            Bodies.requireAtMost(declared, limit);
            int most = declared < 0 ? limit + 1 : (int) declared;
            InputStream input = request.getInputStream();
            long start = System.nanoTime();
            byte[] body = new byte[Math.min(most, FIRST_BUFFER_BYTES)];
            int size = 0;
            String waiter = null;
            try {
                for (int read = 0; read >= 0 && size < most; size += Math.max(read, 0)) {
                    // A small body usually came with its headers, and then never waits.
                    if (waiter == null && (declared < 0 || input.available() == 0)) {
                        waiter = takeThread(limit);
                    }
                    requireInTime(start, size);
                    if (size == body.length) {
                        body = grow(body, Math.min(most, 2 * size), limit);
                    }
                    read = input.read(body, size, body.length - size);
                }
            } finally {
                if (waiter != null) {
                    pool.threads().release(waiter, 1);
                }
            }
            Bodies.requireAtMost(size, limit);
            return size == body.length ? body : Arrays.copyOf(body, size);
        }

        /** Each size of body counts apart, so that a sender's batches do not hold up its single writes. */
        private String takeThread(int limit) throws InterruptedException {
            String waiter = limit + " " + sender;
            pool.threads().take(waiter, 1, Duration.ZERO);
            return waiter;
        }

        private byte[] grow(byte[] body, int length, int limit) throws InterruptedException {
            if (memory != null) {
                int more = Math.min(length, limit) - heldBytes;
                memory.take(sender, more, WAIT_FOR_ROOM);
                heldBytes += more;
            }
            return Arrays.copyOf(body, length);
        }

        private static void requireInTime(long start, int arrived) {
            long allowed = UPLOAD_TIMEOUT.toNanos() + TimeUnit.SECONDS.toNanos(arrived / LEAST_BYTES_PER_SECOND);
            if (System.nanoTime() - start > allowed) {
                throw new RefusedException(Refusal.UNAVAILABLE, TOO_SLOW);
            }
        }

        void release() {
            if (memory != null && heldBytes > 0) {
                memory.release(sender, heldBytes);
            }
            if (workingBytes > 0) {
                pool.workingBytes().release(workingBytes);
            }
        }
    }

    /** A limit for all senders together, and a lower one for each. */
    private static final class Quota {
        private final Map<String, Integer> taken = new HashMap<>();
        private final int mostPerSender;
        private int free;

        Quota(int total, int mostPerSender) {
            this.free = total;
            this.mostPerSender = mostPerSender;
        }

        synchronized void take(String sender, int amount, Duration wait) throws InterruptedException {
            long deadline = System.nanoTime() + wait.toNanos();
            while (amount > free || taken.getOrDefault(sender, 0) + amount > mostPerSender) {
                long left = deadline - System.nanoTime();
                if (left <= 0) {
                    throw noRoom();
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
            free -= amount;
            taken.merge(sender, amount, Integer::sum);
        }

        synchronized void release(String sender, int amount) {
            free += amount;
            taken.computeIfPresent(sender, (name, held) -> held == amount ? null : held - amount);
            notifyAll();
        }
    }
}
