package creditledger.api.command;

import creditledger.api.region.Budget;
import creditledger.api.region.LotUsage;
import java.util.List;
import java.util.Set;

/** Another cell's copy of a budget. It needs no key, because a copy with nothing new changes nothing. */
public sealed interface LinkCommand extends AccountCommand {
    /** The cell that sent it. */
    String from();

    Budget budget();

    /** Brings a region up to the home's copy. Lots of the home's {@code revokedGrants} go back at once. */
    record ReceiveBudget(String account, String from, Budget budget, Set<String> revokedGrants, boolean frozen)
            implements LinkCommand {}

    /** Gives a restored region back what its home knows of a budget. {@code lost} is what to add to each lot's usage. */
    record RecoverBudget(String account, String from, Budget budget, List<LotUsage> lost) implements LinkCommand {}

    /**
     * Brings the home up to a region's copy.
     *
     * @param afterRestore whether either cell has been restored. Only then may the copy have lots that the home does not,
     *     or have used more of a lot than it held
     */
    record SettleBudget(String account, String from, Budget budget, boolean afterRestore) implements LinkCommand {}
}
