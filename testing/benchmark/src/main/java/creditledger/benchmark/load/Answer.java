package creditledger.benchmark.load;

/** An HTTP response. The body has one character per byte, which is enough to search it and costs only a copy. */
public record Answer(int status, String body, boolean closesConnection) {
    private static final int QUOTED_CHARACTERS = 400;

    public Answer expect(int expected) {
        if (status != expected) {
            throw unexpected(status, 0);
        }
        return this;
    }

    /** Whether the server shed it, or an item of it, with 429 or 503. */
    boolean refusedForNow() {
        return body.contains("\"code\":\"account_busy\"") || body.contains("\"code\":\"unavailable\"");
    }

    /** For a status, the whole answer's or an item's, that is wrong. It quotes the body from {@code at}. */
    public IllegalStateException unexpected(int wrongStatus, int at) {
        return new IllegalStateException(
                wrongStatus + " " + body.substring(at, Math.min(at + QUOTED_CHARACTERS, body.length())));
    }
}
