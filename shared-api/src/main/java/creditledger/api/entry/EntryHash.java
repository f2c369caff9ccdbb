package creditledger.api.entry;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import tools.jackson.databind.ObjectWriter;

/** SHA-256 over the previous entry's hash, as hexadecimal text, and then this entry's JSON without its own hash. */
public final class EntryHash {
    /** What an account's first entry is chained to. */
    public static final String START = "0".repeat(64);

    private static final ObjectWriter VIEW = ApiJson.MAPPER.writerFor(EntryView.class);

    private EntryHash() {}

    public static String of(Entry entry, String previousHash) {
        return of(coveredJson(entry), previousHash);
    }

    static byte[] coveredJson(Entry entry) {
        return VIEW.writeValueAsBytes(EntryView.of(entry, ""));
    }

    static String of(byte[] coveredJson, String previousHash) {
        return HexFormat.of().formatHex(Sha256.of(previousHash.getBytes(UTF_8), coveredJson));
    }
}
