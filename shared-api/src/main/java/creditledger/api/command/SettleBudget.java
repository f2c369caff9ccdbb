package creditledger.api.command;

import creditledger.api.region.Budget;

/** Brings the home up to a region's copy. */
public record SettleBudget(String account, String from, Budget budget) implements LinkCommand {}
