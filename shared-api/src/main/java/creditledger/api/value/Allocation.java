package creditledger.api.value;

/** The part of an amount that belongs to one grant. */
public record Allocation(String grantId, long amount) {}
