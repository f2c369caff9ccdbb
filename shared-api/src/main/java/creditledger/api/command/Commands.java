package creditledger.api.command;

import java.util.List;

/** The way into the write path. */
public interface Commands {
    /**
     * Decides the commands and returns, in the same order, once their entries are durable. Those for one account run
     * in order and are admitted or refused together. Overload and outages come back as {@link Decision.Refused}.
     */
    List<Decision> decideAll(List<? extends AccountCommand> commands);

    default Decision decide(AccountCommand command) {
        return decideAll(List.of(command)).get(0);
    }
}
