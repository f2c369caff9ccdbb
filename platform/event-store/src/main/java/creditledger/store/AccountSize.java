package creditledger.store;

/** An account and how many entries it has. */
public record AccountSize(String account, long entries) {}
