package creditledger.api.command;

import creditledger.api.refusal.Problem;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Decides which commands may reach their accounts on this node. Regions plug in here. */
public interface Gate {
    /** The commands that may not run here, by their place in the list, in order. */
    Map<Integer, Problem> refusals(List<? extends AccountCommand> commands);

    /** The same for commands that may never be sent: no new account is given a home. */
    Map<Integer, Problem> refusalsIfSent(List<? extends AccountCommand> commands);

    /** Refuses some of the commands, hands on the others, and returns all the decisions in order. */
    default CompletableFuture<List<Decision>> pass(
            List<? extends AccountCommand> commands,
            Function<List<? extends AccountCommand>, CompletableFuture<List<Decision>>> next) {
        Map<Integer, Problem> refusals = refusals(commands);
        if (refusals.isEmpty()) {
            return next.apply(commands);
        }
        Answers<AccountCommand, Decision> decisions = new Answers<>();
        for (int i = 0; i < commands.size(); i++) {
            Problem refusal = refusals.get(i);
            if (refusal == null) {
                decisions.defer(commands.get(i));
            } else {
                decisions.add(new Decision.Refused(refusal));
            }
        }
        return next.apply(decisions.deferred()).thenApply(decisions::with);
    }
}
