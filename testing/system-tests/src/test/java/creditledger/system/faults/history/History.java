package creditledger.system.faults.history;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What clients sent, were told and read. It judges nothing. */
public final class History {
    public final Instant began = Instant.now();

    private final Map<String, Map<String, AnsweredCommand>> told = new ConcurrentHashMap<>();
    private final Map<String, Acknowledged> latest = new ConcurrentHashMap<>();
    private final Queue<ObservedRead> observedReads = new ConcurrentLinkedQueue<>();
    private final Map<String, Queue<List<Command>>> atomicBatches = new ConcurrentHashMap<>();
    private final Queue<Duration> outages = new ConcurrentLinkedQueue<>();
    private final AtomicLong operations = new AtomicLong();
    private final AtomicLong repeats = new AtomicLong();
    private final AtomicLong retries = new AtomicLong();

    /** A command, its place among all, and each different reply that it got. */
    public record AnsweredCommand(Command command, long number, List<Reply> replies) {
        AnsweredCommand and(Reply reply) {
            return replies.contains(reply)
                    ? this
                    : new AnsweredCommand(
                            command,
                            number,
                            Stream.concat(replies.stream(), Stream.of(reply)).toList());
        }
    }

    record Acknowledged(long sequence, long atNanos) {}

    /** A read that showed {@code seen} when {@code known} had been acknowledged for so long. */
    public record ObservedRead(String request, long known, long knownForMillis, long seen, long lagMillis) {}

    void told(Command command, Reply reply) {
        told.computeIfAbsent(command.account(), account -> new ConcurrentHashMap<>())
                .compute(command.key(), (key, earlier) -> {
                    if (earlier == null) {
                        return new AnsweredCommand(command, operations.incrementAndGet(), List.of(reply));
                    }
                    repeats.incrementAndGet();
                    return earlier.and(reply);
                });
        latest.merge(
                command.account(),
                new Acknowledged(reply.sequence(), System.nanoTime()),
                (one, other) -> other.sequence() > one.sequence() ? other : one);
    }

    void sentAtomically(List<Command> batch) {
        atomicBatches
                .computeIfAbsent(batch.get(0).account(), account -> new ConcurrentLinkedQueue<>())
                .add(batch);
    }

    /** No write was taken for so long after the loss of a primary. */
    public void outage(Duration length) {
        outages.add(length);
    }

    void retried(int commands) {
        retries.addAndGet(commands);
    }

    void saw(ObservedRead read) {
        observedReads.add(read);
    }

    Acknowledged latestOf(String account) {
        return latest.getOrDefault(account, new Acknowledged(0, System.nanoTime()));
    }

    boolean knows(Command command) {
        return of(command.account()).containsKey(command.key());
    }

    /** A restore loses, as it must, what came after so many operations, except what the broker still has. */
    public void forgetAfter(long operation) {
        told.values()
                .forEach(commands -> commands.values()
                        .removeIf(each ->
                                each.number() > operation && each.command().kind() != Command.Kind.USAGE_OVER_KAFKA));
        latest.clear();
    }

    /** Commands that have been answered, each counted once. */
    public long operations() {
        return operations.get();
    }

    public Set<String> accounts() {
        return told.keySet();
    }

    /** By key. */
    public Map<String, AnsweredCommand> of(String account) {
        return told.getOrDefault(account, Map.of());
    }

    public Collection<List<Command>> atomicBatchesOf(String account) {
        return atomicBatches.getOrDefault(account, new ArrayDeque<>());
    }

    public Collection<Duration> outages() {
        return outages;
    }

    /** How many commands of each kind were accepted. */
    public Map<Command.Kind, Long> accepted() {
        return told.values().stream()
                .flatMap(commands -> commands.values().stream())
                .filter(each -> each.replies().get(0).accepted())
                .collect(Collectors.groupingBy(each -> each.command().kind(), TreeMap::new, Collectors.counting()));
    }

    public Collection<ObservedRead> observedReads() {
        return observedReads;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%,d operations, %,d repeated after an answer, %,d retried for want of one, %,d atomic batches, %,d reads",
                operations.get(),
                repeats.get(),
                retries.get(),
                atomicBatches.values().stream().mapToInt(Queue::size).sum(),
                observedReads.size());
    }
}
