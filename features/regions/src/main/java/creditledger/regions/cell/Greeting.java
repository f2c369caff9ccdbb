package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.ApiJson;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * What every message between cells, and every answer, says of its sender. A later release may add fields.
 *
 * @param identity the same in every backup of the cell's database
 * @param incarnation differs between any two copies of that database, and changes with each restart or restore
 * @param format the highest format level that the sender reads
 * @param recovering whether the sender was restored, and has yet to catch up
 * @param head where the sender's feed ends
 * @param seen the newest head that the sender has had from the receiver
 */
public record Greeting(String identity, String incarnation, int format, boolean recovering, Mark head, Mark seen) {
    public static final String HEADER = "Ledger-Link";

    /**
     * An entry of a cell's feed.
     *
     * @param epoch how often the cell had been found restored
     * @param millis the cell's clock when it named the entry as its last
     */
    public record Mark(long epoch, long position, String hash, long millis) {
        public Mark {
            requireNonNull(hash, "hash");
        }
    }

    public Greeting {
        requireNonNull(identity, "identity");
        requireNonNull(incarnation, "incarnation");
        requireNonNull(head, "head");
        requireNonNull(seen, "seen");
    }

    /** Null if there is no header, or it is not a greeting. */
    public static @Nullable Greeting parse(@Nullable String header) {
        try {
            return header == null ? null : ApiJson.MAPPER.readValue(header, Greeting.class);
        } catch (JacksonException e) {
            return null;
        }
    }

    public String header() {
        return ApiJson.MAPPER.writeValueAsString(this);
    }
}
