package creditledger.client;

import static java.util.Objects.requireNonNullElse;

import creditledger.client.model.AuthorizeBody;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Credits that are held, and kept held, until {@link #settle} or {@link #cancel}. Whichever is called first decides the
 * bill. Closing cancels it. Threads may share it.
 */
public final class Hold implements AutoCloseable {
    /** How long a caller waits for a release, which then goes on without them. A hold that is not released expires. */
    private static final long RELEASE_WAIT_MILLIS = 2_000;

    private static final Executor BACKGROUND = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "credit-ledger-hold");
        thread.setDaemon(true);
        return thread;
    });

    private final HoldKeeper keeper;
    private final @Nullable Map<String, String> labels;
    private final List<Bill.Part> unanswered = new ArrayList<>();
    private @Nullable String reason;
    private @Nullable Map<String, String> metadata;
    private @Nullable Long cost;
    private long captured;
    private volatile @Nullable CompletableFuture<Optional<Written>> settled;

    private Hold(HoldKeeper keeper, AuthorizeBody body) {
        this.keeper = keeper;
        this.labels = body.getLabels();
        this.reason = body.getReason();
        this.metadata = body.getMetadata();
        this.captured = keeper.captured();
    }

    /** An authorize that is cut short may still take effect, so it runs to its answer, and is then released. */
    static Hold open(Transport transport, String account, AuthorizeBody body, @Nullable String key) {
        CompletableFuture<HoldKeeper> opening =
                CompletableFuture.supplyAsync(() -> HoldKeeper.authorize(transport, account, body, key), BACKGROUND);
        try {
            Hold hold = new Hold(opening.get(), body);
            scheduleHeartbeat(hold.keeper, new WeakReference<>(hold));
            return hold;
        } catch (ExecutionException e) {
            throw causeOf(e);
        } catch (InterruptedException e) {
            var unused = opening.thenAcceptAsync(HoldKeeper::release, BACKGROUND);
            Thread.currentThread().interrupt();
            throw new LedgerException.NoAnswer("The authorize", key, e);
        }
    }

    /** The credits that are held. */
    public long held() {
        return keeper.held();
    }

    /** Present once the hold is lost. Long work can look at it, and stop. */
    public Optional<LedgerException.HoldEnded> ended() {
        return keeper.ended();
    }

    /** Says what the whole job has cost so far, parts included. Nothing is sent until the hold is settled. */
    public synchronized void setCost(long amount) {
        if (settled != null) {
            throw new IllegalStateException("The hold " + keeper.id() + " is settled, so its cost cannot change");
        }
        cost = credits(amount);
    }

    public synchronized void addCost(long amount) {
        setCost(requireNonNullElse(cost, 0L) + credits(amount));
    }

    /** What the final capture says, in place of what the authorize did. */
    public synchronized void setNote(@Nullable String newReason, Map<String, String> newMetadata) {
        reason = newReason;
        metadata = Map.copyOf(newMetadata);
    }

    /** Holds this many more. If they are not available it throws that refusal, and the hold stays as it was. */
    public void extend(long amount) {
        keeper.add(amount);
    }

    /** Renews the hold now. It is also renewed by itself until it is settled. */
    public void heartbeat() {
        keeper.renew();
    }

    /** Bills this much of the job now, and keeps the rest held. */
    public synchronized void capturePart(long amount) {
        Bill.Part part = new Bill.Part(credits(amount), Call.newKey());
        try {
            keeper.capturePart(part);
            captured += amount;
        } catch (LedgerException.NoAnswer e) {
            unanswered.add(part);
            throw e;
        }
    }

    /** The work has finished: bills its cost or, if it stated none, all that is held. */
    public Optional<Written> settle() {
        return outcomeOf(end(true));
    }

    /** The work has stopped early: bills what it has cost so far or, if nothing, releases the hold. */
    public Optional<Written> cancel() {
        return outcomeOf(end(false));
    }

    @Override
    public void close() {
        if (settled == null) {
            cancel();
        }
    }

    /** The bill is sent on another thread, so that an interrupt of this one does not stop it. */
    private synchronized CompletableFuture<Optional<Written>> end(boolean finished) {
        if (settled == null) {
            long sent = unanswered.stream().mapToLong(Bill.Part::amount).sum();
            Long left = cost == null && finished ? null : Math.max(0, requireNonNullElse(cost, 0L) - captured - sent);
            Bill bill = new Bill(
                    keeper.account(),
                    keeper.id(),
                    Call.newKey(),
                    left,
                    Math.max(0, held() - sent),
                    List.copyOf(unanswered),
                    labels,
                    reason,
                    metadata);
            settled = finished || requireNonNullElse(left, 0L) + sent > 0
                    ? CompletableFuture.supplyAsync(() -> send(bill), BACKGROUND)
                    : CompletableFuture.runAsync(keeper::release, BACKGROUND)
                            .orTimeout(RELEASE_WAIT_MILLIS, TimeUnit.MILLISECONDS)
                            .handle((released, failure) -> Optional.empty());
        }
        return settled;
    }

    private Optional<Written> send(Bill bill) {
        try {
            return bill.send(keeper.whileItLasts());
        } catch (LedgerException failure) {
            throw new LedgerException.Unbilled(bill, failure);
        }
    }

    /** A hold that is dropped unsettled gets no more heartbeats, and so expires. */
    private static void scheduleHeartbeat(HoldKeeper keeper, Reference<Hold> holder) {
        keeper.timeToHeartbeat()
                .ifPresent(wait -> CompletableFuture.delayedExecutor(wait.toMillis(), TimeUnit.MILLISECONDS, BACKGROUND)
                        .execute(() -> {
                            Hold hold = holder.get();
                            if (hold != null && hold.settled == null) {
                                var unused = CompletableFuture.runAsync(keeper::renew, Runnable::run)
                                        .whenComplete((renewed, failure) -> scheduleHeartbeat(keeper, holder));
                            }
                        }));
    }

    private static <T> T outcomeOf(CompletableFuture<T> call) {
        try {
            return call.join();
        } catch (CompletionException e) {
            throw causeOf(e);
        }
    }

    private static RuntimeException causeOf(Exception wrapper) {
        return wrapper.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(wrapper);
    }

    private static long credits(long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("The cost must be a whole number of credits, not " + amount);
        }
        return amount;
    }
}
