package creditledger.command.writer;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.Gate;
import creditledger.command.writer.QueuedCommand.Group;
import creditledger.command.writer.QueuedCommand.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.springframework.stereotype.Component;

/** Queues a request's commands, and gives their decisions once all are committed, or refused, or have waited too long. */
@Component
final class AccountWriter implements Commands {
    static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** Past this many waiting requests, only accounts that have nothing waiting are admitted. */
    private static final int CROWDED_REQUESTS = 512;
    /** Caps the waiting requests, because each holds its buffers in memory. */
    private static final int MOST_REQUESTS = 1_024;

    private final AtomicInteger waitingRequests = new AtomicInteger();
    private final OverloadBackoff backoff = new OverloadBackoff();

    private final CommandQueue queue;
    private final Gate gate;

    AccountWriter(CommandQueue queue, Gate gate) {
        this.queue = queue;
        this.gate = gate;
    }

    @Override
    public CompletableFuture<List<Decision>> submit(List<? extends AccountCommand> commands) {
        return gate.pass(commands, admitted -> enqueue(admitted, Mode.EACH));
    }

    @Override
    public CompletableFuture<List<Decision>> submitAtomically(
            List<? extends AccountCommand> commands, boolean stopped) {
        if (commands.stream().map(AccountCommand::account).distinct().count() > 1) {
            throw new IllegalArgumentException("An atomic batch is for one account");
        }
        return gate.pass(
                commands,
                admitted -> enqueue(
                        admitted,
                        stopped || admitted.size() < commands.size() ? Mode.REPLAYS_ONLY : Mode.ALL_OR_NOTHING));
    }

    private CompletableFuture<List<Decision>> enqueue(List<? extends AccountCommand> commands, Mode mode) {
        if (commands.isEmpty()) {
            return CompletableFuture.completedFuture(List.of());
        }
        Request request = new Request(commands, mode);
        int waiting = waitingRequests.incrementAndGet();
        if (waiting > MOST_REQUESTS || !queue.offerAll(request.groups(), waiting > CROWDED_REQUESTS)) {
            waitingRequests.decrementAndGet();
            return backoff.delay(request.decisionsSoFar());
        }
        return request.answered
                .completeOnTimeout(false, TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(inTime -> {
                    waitingRequests.decrementAndGet();
                    if (!inTime) {
                        request.groups().forEach(Group::abandon);
                    }
                    // A timeout may come between two replies, and an atomic batch is never answered in part.
                    return inTime || mode == Mode.EACH
                            ? request.decisionsSoFar()
                            : Collections.<Decision>nCopies(commands.size(), QueuedCommand.UNAVAILABLE);
                });
    }

    /** The commands that one caller sent together, and the decisions on them. */
    private static final class Request {
        private final Map<String, Group> byAccount = new HashMap<>();
        private final CompletableFuture<Boolean> answered = new CompletableFuture<>();
        private final AtomicReferenceArray<Decision> decisions;
        private final AtomicInteger unanswered;

        Request(List<? extends AccountCommand> commands, Mode mode) {
            this.decisions = new AtomicReferenceArray<>(commands.size());
            this.unanswered = new AtomicInteger(commands.size());
            for (int i = 0; i < commands.size(); i++) {
                int index = i;
                AccountCommand command = commands.get(i);
                byAccount
                        .computeIfAbsent(command.account(), account -> new Group(account, mode))
                        .add(command, decision -> answer(index, decision));
            }
        }

        Collection<Group> groups() {
            return byAccount.values();
        }

        List<Decision> decisionsSoFar() {
            List<Decision> answers = new ArrayList<>(decisions.length());
            for (int i = 0; i < decisions.length(); i++) {
                answers.add(requireNonNullElse(decisions.get(i), QueuedCommand.UNAVAILABLE));
            }
            return answers;
        }

        private void answer(int index, Decision decision) {
            decisions.set(index, decision);
            if (unanswered.decrementAndGet() == 0) {
                answered.complete(true);
            }
        }
    }
}
