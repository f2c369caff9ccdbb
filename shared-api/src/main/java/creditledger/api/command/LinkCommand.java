package creditledger.api.command;

import creditledger.api.region.Budget;
import java.util.Set;

/** Another cell's copy of a budget. It needs no key, because a copy with nothing new changes nothing. */
public sealed interface LinkCommand extends AccountCommand {
    /** The cell that sent it. */
    String from();

    Budget budget();

    /** Brings a region up to the home's copy. Lots of the home's {@code revokedGrants} go back at once. */
    record ReceiveBudget(String account, String from, Budget budget, Set<String> revokedGrants)
            implements LinkCommand {}

    /** Brings the home up to a region's copy. */
    record SettleBudget(String account, String from, Budget budget) implements LinkCommand {}
}
