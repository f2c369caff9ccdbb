package creditledger.system.faults.history;

import tools.jackson.databind.JsonNode;

/**
 * What a client was told, in little enough memory to keep millions.
 *
 * @param sequence the entry that it names, or 0
 * @param hash an accepted entry's hash, or else empty
 * @param digest of the whole body
 */
public record Reply(int status, long sequence, String hash, int digest) {
    /** Whether it was applied, parked or a duplicate depends on the try, so those count as one reply. */
    static final Reply USAGE_TAKEN = new Reply(202, 0, "", 0);

    static Reply of(int status, JsonNode body) {
        return new Reply(
                status, body.path("sequence").asLong(0), body.path("hash").asString(""), body.hashCode());
    }

    public boolean accepted() {
        return status < 300;
    }

    /** HAProxy answers 502 and 504 for a node that went away. */
    boolean asksForRetry() {
        return status == 429 || (status >= 502 && status <= 504);
    }
}
