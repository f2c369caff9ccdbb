package creditledger.server.monitoring;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CommandKind;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** Times the write path from the queue to the commit. Every timer is made beforehand, so a command looks nothing up. */
final class TimedCommands implements Commands {
    /** One of these is the 100 ms that authorize is held to, so that alert rests on no estimate. */
    private static final Duration[] BUCKETS = LongStream.of(2, 5, 10, 25, 50, 100, 250, 1_000, 10_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final Map<CommandKind, Timer> keyed = new EnumMap<>(CommandKind.class);
    private final Timer expire;
    private final Timer batch;
    private final Timer link;
    private final Commands commands;

    TimedCommands(Commands commands, MeterRegistry registry) {
        this.commands = commands;
        for (CommandKind kind : CommandKind.values()) {
            keyed.put(kind, timer(kind.code(), registry));
        }
        this.expire = timer("expire", registry);
        this.batch = timer("batch", registry);
        this.link = timer("link", registry);
    }

    @Override
    public CompletableFuture<List<Decision>> submit(List<? extends AccountCommand> sent) {
        if (sent.isEmpty()) {
            return commands.submit(sent);
        }
        return timed(timerFor(sent), System.nanoTime(), commands.submit(sent));
    }

    @Override
    public CompletableFuture<List<Decision>> submitAtomically(List<? extends AccountCommand> sent, boolean stopped) {
        return timed(batch, System.nanoTime(), commands.submitAtomically(sent, stopped));
    }

    private static CompletableFuture<List<Decision>> timed(
            Timer timer, long start, CompletableFuture<List<Decision>> decided) {
        return decided.whenComplete(
                (decisions, failure) -> timer.record(System.nanoTime() - start, TimeUnit.NANOSECONDS));
    }

    private Timer timerFor(List<? extends AccountCommand> sent) {
        if (sent.get(0) instanceof LinkCommand) {
            return link;
        }
        // An import counts an account's grants before it sends its batches.
        if (sent.size() > 1 || sent.get(0) instanceof AccountCommand.CountGrants) {
            return batch;
        }
        return sent.get(0) instanceof KeyedCommand command ? requireNonNull(keyed.get(command.kind())) : expire;
    }

    private static Timer timer(String kind, MeterRegistry registry) {
        return Timer.builder("ledger.command")
                .description("Time from queueing a command, or a batch, to its answer")
                .tag("kind", kind)
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}
