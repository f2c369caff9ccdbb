package creditledger.api.value;

/** Who allowed a refund, recorded as the caller gave it. */
public record Approval(String id, String approvedBy) {}
