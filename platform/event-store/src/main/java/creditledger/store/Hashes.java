package creditledger.store;

import creditledger.api.entry.EntryHash;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Hashes as the database holds them. Where there is no entry yet it has null. */
final class Hashes {
    private Hashes() {}

    static byte @Nullable [] bytes(String hash) {
        return EntryHash.START.equals(hash) ? null : HexFormat.of().parseHex(hash);
    }

    static String text(byte @Nullable [] hash) {
        return hash == null ? EntryHash.START : HexFormat.of().formatHex(hash);
    }
}
