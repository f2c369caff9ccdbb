package creditledger.server.demo;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.refusal.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays what was planned in order of time. A step may plan later ones. */
final class Timeline {
    private static final int ATTEMPTS = 20;

    private record Step(Instant time, int number, Runnable action) {}

    private final PriorityQueue<Step> steps =
            new PriorityQueue<>(Comparator.comparing(Step::time).thenComparingInt(Step::number));
    private final Commands commands;
    private final Consumer<Instant> clock;
    private Instant now = Instant.EPOCH;
    private int planned;

    Timeline(Commands commands, Consumer<Instant> clock) {
        this.commands = commands;
        this.clock = clock;
    }

    Instant now() {
        return now;
    }

    void at(Instant time, Runnable action) {
        steps.add(new Step(time, planned++, action));
    }

    void after(Duration delay, Runnable action) {
        at(now.plus(delay), action);
    }

    void playUntil(Instant end) {
        for (Step step = steps.poll(); step != null && step.time().isBefore(end); step = steps.poll()) {
            now = step.time();
            clock.accept(now);
            step.action().run();
        }
        clock.accept(end);
    }

    /** Returns why the command was declined, or null. A refusal, which a busy machine can cause, is retried. */
    @Nullable
    Refusal send(AccountCommand command) {
        Decision decision = commands.decide(command);
        for (int attempt = 1; attempt < ATTEMPTS && decision instanceof Decision.Refused; attempt++) {
            decision = commands.decide(command);
        }
        if (decision instanceof Decision.Refused refused) {
            throw new IllegalStateException("The ledger refused a command of the demo: " + refused.detail());
        }
        return decision instanceof Decision.Recorded recorded
                        && recorded.entry().event() instanceof CommandDeclined decline
                ? decline.code()
                : null;
    }
}
