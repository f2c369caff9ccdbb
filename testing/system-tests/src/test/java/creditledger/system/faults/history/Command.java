package creditledger.system.faults.history;

/**
 * A write as a client sends it. Its key is not used for any other on the account.
 *
 * @param ttl a reservation's lifetime, or what an extension sets it to, in seconds
 * @param approval a refund's approval
 */
public record Command(Kind kind, String account, String key, String operation, long amount, int ttl, String approval) {
    /** Each is named as its entry's type. */
    public enum Kind {
        GRANTED,
        RESERVED,
        EXTENDED,
        CHARGED,
        CAPTURED,
        RELEASED,
        REFUNDED
    }

    private static final int LONG_TTL = 3_600;

    public static Command of(Kind kind, String account, String operation, long amount) {
        return new Command(kind, account, operation + "-" + kind, operation, amount, LONG_TTL, "ok");
    }

    public Command lasting(int seconds) {
        return new Command(kind, account, key, operation, amount, seconds, approval);
    }

    /** The same request from a client that has lost its key. */
    public Command underAnotherKey() {
        return new Command(kind, account, key + "-again", operation, amount, ttl, approval);
    }

    public Command approvedAgain() {
        return new Command(kind, account, key + "-twice", operation, amount, ttl, "ok-too");
    }

    String path() {
        return switch (kind) {
            case GRANTED -> "grants";
            case RESERVED -> "reservations";
            case CHARGED -> "charges";
            case REFUNDED -> "refunds";
            case EXTENDED -> "reservations/" + operation + "/extend";
            case CAPTURED -> "reservations/" + operation + "/capture";
            case RELEASED -> "reservations/" + operation + "/release";
        };
    }

    String body() {
        String opening = "{\"operation_id\":\"" + operation + "\",\"amount\":" + amount;
        return switch (kind) {
            case GRANTED, CHARGED -> opening + "}";
            case RESERVED -> opening + ",\"ttl_seconds\":" + ttl + "}";
            case REFUNDED -> opening + ",\"approval\":{\"id\":\"" + approval + "\",\"approved_by\":\"support\"}}";
            case EXTENDED -> "{\"ttl_seconds\":" + ttl + "}";
            case CAPTURED -> "{\"amount\":" + amount + "}";
            case RELEASED -> "{}";
        };
    }

    String asBatchItem() {
        return "{\"account\":\"" + account + "\",\"path\":\"" + path() + "\",\"idempotency_key\":\"" + key
                + "\",\"body\":" + body() + "}";
    }
}
