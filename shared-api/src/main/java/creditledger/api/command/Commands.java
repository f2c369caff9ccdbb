package creditledger.api.command;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The way into the write path. */
public interface Commands {
    /**
     * Gives the decisions in the commands' order, once their entries are durable. Those for one account run in order
     * and are admitted or refused together. Overload and outages come back as {@link Decision.Refused}, within
     * seconds. What is chained to the result may run on the writer's one reply thread, so it must not block.
     */
    CompletableFuture<List<Decision>> submit(List<? extends AccountCommand> commands);

    /**
     * Decides one account's commands as one step, in one commit. If any is refused, no other takes effect. One whose key
     * already has an entry always gets its replay.
     *
     * @param stopped whether the caller has itself refused an item of the batch, so that only replays are left to find
     */
    CompletableFuture<List<Decision>> submitAtomically(List<? extends AccountCommand> commands, boolean stopped);

    default List<Decision> decideAll(List<? extends AccountCommand> commands) {
        return submit(commands).join();
    }

    default Decision decide(AccountCommand command) {
        return decideAll(List.of(command)).get(0);
    }
}
