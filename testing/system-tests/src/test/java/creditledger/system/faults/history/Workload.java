package creditledger.system.faults.history;

import creditledger.harness.Unchecked;
import creditledger.system.faults.rig.Broker;
import creditledger.system.faults.rig.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The clients of a round: some that fight over a few accounts one request at a time, some that send batches, some on
 * accounts whose terms keep changing, a worker that reports through Kafka, and a reader.
 */
public final class Workload implements AutoCloseable {
    public static final List<String> SHARED_ACCOUNTS = List.of("shared-1", "shared-2", "shared-3", "shared-4");

    private static final List<String> ADMINISTERED_ACCOUNTS = List.of("plan-1", "plan-2", "plan-3");
    private static final int SINGLES = 3;
    private static final int BATCHERS = 3;
    private static final int JOBS_IN_A_BATCH = 300;
    private static final List<String> READS =
            List.of(ReadingClient.FRESH_BALANCE, ReadingClient.FRESH_LIST, ReadingClient.EVENTUAL);

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> clients = new ArrayList<>();
    private final ReentrantReadWriteLock gate = new ReentrantReadWriteLock(true);
    private final History history;
    private final KafkaWorker worker;
    private final int pauseMillis;
    private volatile long allowance;
    private volatile boolean running = true;

    public Workload(RetryingSender sender, ReadingClient reader, Broker broker, long seed, int pauseMillis) {
        this.pauseMillis = pauseMillis;
        this.worker = new KafkaWorker(sender.history(), broker);
        this.history = sender.history();
        Random random = new Random(seed);
        for (int i = 0; i < SINGLES; i++) {
            repeat(() -> true, new SpendingClient("s" + i, sender, SHARED_ACCOUNTS, 1, random.nextLong())::round);
        }
        repeat(() -> true, new Administrator(sender, ADMINISTERED_ACCOUNTS, random.nextLong())::round);
        repeat(() -> true, new SpendingClient("p", sender, ADMINISTERED_ACCOUNTS, 1, random.nextLong())::round);
        repeat(() -> true, new SpendingClient("q", sender, ADMINISTERED_ACCOUNTS, 10, random.nextLong())::round);
        repeat(() -> true, worker::round);
        for (int i = 0; i < BATCHERS; i++) {
            String name = "b" + i;
            List<String> own =
                    IntStream.range(0, 4).mapToObj(n -> name + "-" + n).toList();
            repeat(
                    () -> history.operations() < allowance,
                    new SpendingClient(name, sender, own, JOBS_IN_A_BATCH, random.nextLong())::round);
        }
        repeat(
                () -> true,
                () -> reader.look(
                        SHARED_ACCOUNTS.get(random.nextInt(SHARED_ACCOUNTS.size())),
                        READS.get(random.nextInt(READS.size()))));
    }

    /** Batches are sent until the history has this many operations, which spreads them over the faults. */
    public void allow(long operations) {
        allowance = operations;
    }

    public void awaitOperations(long operations) {
        Wait.until(operations + " operations", () -> {
            clients.stream().filter(Future::isDone).forEach(failed -> Unchecked.get(failed::get));
            return history.operations() >= operations;
        });
    }

    public void awaitKafka() {
        int before = worker.acknowledged();
        Wait.until("the broker takes events", () -> worker.acknowledged() > before + 1);
    }

    /** Does something while no client has a request open. */
    public <T> T whilePaused(Callable<T> action) throws Exception {
        gate.writeLock().lock();
        try {
            return action.call();
        } finally {
            gate.writeLock().unlock();
        }
    }

    private void repeat(BooleanSupplier wanted, Runnable round) {
        clients.add(threads.submit(() -> {
            while (running) {
                if (wanted.getAsBoolean()) {
                    passGate(round);
                }
                Wait.millis(pauseMillis);
            }
        }));
    }

    private void passGate(Runnable round) {
        gate.readLock().lock();
        try {
            round.run();
        } finally {
            gate.readLock().unlock();
        }
    }

    /** Lets each client finish its round, and fails if one could not. */
    @Override
    public void close() {
        running = false;
        threads.shutdown();
        try (worker) {
            clients.forEach(client -> Unchecked.get(client::get));
        }
    }
}
