package creditledger.api.entry;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A new entry with the JSON that its hash was taken over, so that answering with it does not write it a second time. */
public final class SealedEntry {
    private final Entry entry;
    private final byte[] json;

    private SealedEntry(Entry entry, byte[] json) {
        this.entry = entry;
        this.json = json;
    }

    /** Gives an entry the hash that chains it to the one before. */
    public static SealedEntry of(Entry draft, String previousHash) {
        byte[] covered = EntryHash.coveredJson(draft);
        String hash = EntryHash.of(covered, previousHash);
        byte[] ending = (",\"hash\":\"" + hash + "\"}").getBytes(UTF_8);
        byte[] json = Arrays.copyOf(covered, covered.length - 1 + ending.length);
        System.arraycopy(ending, 0, json, covered.length - 1, ending.length);
        return new SealedEntry(draft.withHash(hash), json);
    }

    public Entry entry() {
        return entry;
    }

    /** The same bytes as its {@link EntryView} gives. They are not copied, so leave them as they are. */
    public byte[] json() {
        return json;
    }
}
