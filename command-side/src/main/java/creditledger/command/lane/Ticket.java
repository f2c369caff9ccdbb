package creditledger.command.lane;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The commands that one caller sent together, and the decisions on them so far. */
final class Ticket {
    private final Map<String, Submission> byAccount = new HashMap<>();
    private final CompletableFuture<Boolean> answered = new CompletableFuture<>();
    private final AtomicReferenceArray<Decision> decisions;
    private final AtomicInteger unanswered;

    Ticket(List<? extends AccountCommand> commands) {
        this.decisions = new AtomicReferenceArray<>(commands.size());
        this.unanswered = new AtomicInteger(commands.size());
        for (int i = 0; i < commands.size(); i++) {
            int index = i;
            AccountCommand command = commands.get(i);
            byAccount
                    .computeIfAbsent(command.account(), Submission::new)
                    .add(Task.of(command), decision -> answer(index, decision));
        }
    }

    Collection<Submission> submissions() {
        return byAccount.values();
    }

    /** All the decisions, or when patience runs out, those that there are. The other commands are then given up. */
    CompletableFuture<List<Decision>> outcome(Duration patience) {
        return answered.completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(inTime -> {
                    if (!inTime) {
                        submissions().forEach(Submission::abandon);
                    }
                    return soFar();
                });
    }

    List<Decision> soFar() {
        List<Decision> answers = new ArrayList<>(decisions.length());
        for (int i = 0; i < decisions.length(); i++) {
            answers.add(requireNonNullElse(decisions.get(i), Lanes.UNAVAILABLE));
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
