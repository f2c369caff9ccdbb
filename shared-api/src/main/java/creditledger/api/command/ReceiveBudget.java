package creditledger.api.command;

import creditledger.api.region.Budget;
import java.util.Set;

/** Brings a region up to the home's copy. Lots of the home's {@code revokedGrants} go back at once. */
public record ReceiveBudget(String account, String from, Budget budget, Set<String> revokedGrants)
        implements LinkCommand {}
