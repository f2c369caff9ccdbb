package creditledger.benchmark.work;

import java.time.Instant;

/**
 * A write, ready to be sent singly or in a batch.
 *
 * @param kind the name that its latency is kept under
 * @param status the only status that is right for it
 * @param then runs once it has been answered with that status
 */
public record Command(String kind, String account, String path, String key, String body, int status, Runnable then) {
    public static final String AUTHORIZE = "authorize";
    private static final String RETRY = "retry";
    private static final long PLENTY = 100_000_000_000L;

    /** More credits than any run spends. The key follows from the id, so on kept data it is a replay. */
    public static Command grant(String account, String id) {
        return new Command("grant", account, "grants", "g" + id, opening(id, PLENTY, ""), 201, () -> {});
    }

    public static Command authorize(String account, String id, long amount) {
        return authorize(account, id, opening(id, amount, ""), 201);
    }

    /** A hold that outlasts the run. */
    public static Command holdForAWeek(String account, String id, long amount) {
        return authorize(account, id, opening(id, amount, ",\"ttl_seconds\":604800"), 201);
    }

    /** An authorization that must be declined. */
    public static Command overspend(String account, String id) {
        return authorize(account, id, opening(id, PLENTY * 1000, ""), 402);
    }

    public static Command capture(String account, String id, long amount) {
        return capture(account, id, "c" + id, "{\"amount\":" + amount + "}");
    }

    public static Command capturePart(String account, String id, long part) {
        return capture(account, id, "c" + id + "-" + part, "{\"amount\":1,\"final\":false}");
    }

    /** A grant that serves only operations whose label {@code product} has this value. */
    public static Command grantFor(String product, String account, String id) {
        return grant(account, id).with("\"applies_to\":{\"product\":[\"" + product + "\"]}");
    }

    /** An allowance of which half a period's credits carry over. */
    public static Command allowance(String account, String id, String every, Instant startsAt) {
        String terms = ",\"rollover_cap\":500000000,\"every\":\"" + every + "\",\"starts_at\":\"" + startsAt + "\"";
        return new Command(
                "allowance", account, "allowances", "w" + id, opening(id, 1_000_000_000, terms), 201, () -> {});
    }

    /** A spending limit that no run reaches. */
    public static Command limit(String account, String id, String terms) {
        return new Command(
                "limit", account, "limits/" + id, "l" + id, "{\"amount\":" + PLENTY + "," + terms + "}", 200, () -> {});
    }

    /** This command with more fields in its body. */
    public Command with(String fields) {
        return new Command(kind, account, path, key, "{" + fields + "," + body.substring(1), status, then);
    }

    public Command andThen(Runnable next) {
        return new Command(kind, account, path, key, body, status, next);
    }

    public Command retry() {
        return new Command(RETRY, account, path, key, body, status, () -> {});
    }

    boolean answersWithNewEntry() {
        return status < 300 && !kind.equals(RETRY);
    }

    private static Command authorize(String account, String id, String body, int status) {
        return new Command(AUTHORIZE, account, "reservations", "a" + id, body, status, () -> {});
    }

    private static Command capture(String account, String id, String key, String body) {
        return new Command("capture", account, "reservations/" + id + "/capture", key, body, 200, () -> {});
    }

    private static String opening(String id, long amount, String moreFields) {
        return "{\"operation_id\":\"" + id + "\",\"amount\":" + amount + moreFields + "}";
    }
}
