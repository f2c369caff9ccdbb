package creditledger.store;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Bounds the bytes of entries that a node holds while it waits for peers: clients that read responses, and webhooks.
 * Each credential and each webhook is an owner. As the budget fills, slices first get small, and then the owners that
 * hold much are refused, so that the last quarter is left to those that hold little.
 *
 * <p>The writer, the projection and the other background readers do not take from it, so no peer can stop them. There
 * is a fixed number of those, and each holds one {@link Slice} at a time.
 */
public final class ReadBudget {
    private static final int SMALL_SLICE_BYTES = 32 << 10;

    private final long capacity;
    private final Map<String, Long> heldByOwner = new HashMap<>();
    private long held;

    public ReadBudget(long capacity) {
        this.capacity = capacity;
    }

    /** A share that holds nothing yet. */
    public Share open(String owner) {
        return new Share(owner);
    }

    /** What one reader holds. */
    public final class Share implements AutoCloseable {
        private final String owner;
        private long bytes;
        private boolean closed;

        private Share(String owner) {
            this.owner = owner;
        }

        /**
         * Reads a slice in place of the one that this share held. The reader is told how many bytes to ask for.
         *
         * @throws RefusedException if there is no room for what was read
         */
        public <T> Slice<T> read(IntFunction<Slice<T>> reader) {
            hold(0);
            Slice<T> slice = reader.apply(sliceBytes());
            require(slice.bytes());
            return slice;
        }

        /** Sets what this share holds, or refuses the request if there is no room. */
        public void require(long newBytes) {
            if (!tryHold(newBytes)) {
                throw new RefusedException(Refusal.UNAVAILABLE, "Too many responses wait for clients to read them");
            }
        }

        public int sliceBytes() {
            synchronized (ReadBudget.this) {
                return held < capacity / 2 && heldByOwner() < capacity / 4 ? Slice.BYTES : SMALL_SLICE_BYTES;
            }
        }

        /** False once the owner should put off whatever can wait, to leave room for what cannot. */
        public boolean mayGrow() {
            synchronized (ReadBudget.this) {
                return held < (isLittle(heldByOwner()) ? capacity : capacity / 2);
            }
        }

        /** Sets what this share holds, if there is room. */
        public boolean tryHold(long newBytes) {
            synchronized (ReadBudget.this) {
                long more = newBytes - bytes;
                long owned = heldByOwner() + more;
                boolean fits = more <= 0
                        || (isLittle(owned)
                                ? held < capacity
                                : held + more <= capacity / 4 * 3 && owned <= capacity / 2);
                if (fits) {
                    hold(newBytes);
                }
                return fits;
            }
        }

        /** Sets what this share holds, whether or not there is room. */
        public void hold(long newBytes) {
            synchronized (ReadBudget.this) {
                long change = closed ? 0 : newBytes - bytes;
                bytes += change;
                held += change;
                heldByOwner.merge(owner, change, Long::sum);
                heldByOwner.remove(owner, 0L);
            }
        }

        private boolean isLittle(long owned) {
            return owned < capacity / 256;
        }

        private long heldByOwner() {
            return heldByOwner.getOrDefault(owner, 0L);
        }

        @Override
        public void close() {
            synchronized (ReadBudget.this) {
                hold(0);
                closed = true;
            }
        }
    }
}
