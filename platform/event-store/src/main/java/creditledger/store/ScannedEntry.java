package creditledger.store;

import creditledger.api.command.CommandKind;
import creditledger.api.entry.Entry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole row of the store, as an audit reads it. The digests are in the order of {@link Probe.Kind}, after the head. */
public record ScannedEntry(long position, StoredEntry stored, List<byte @Nullable []> digests) {
    static ScannedEntry read(ResultSet row) throws SQLException {
        return new ScannedEntry(
                row.getLong("position"),
                StoredEntry.read(row.getString("account"), row),
                Arrays.asList(
                        row.getBytes("key_digest"),
                        row.getBytes("operation_digest"),
                        row.getBytes("grant_digest"),
                        row.getBytes("approval_digest")));
    }

    /** Whether the lookups that keep a key, an id or an approval from being used twice will find this entry. */
    public boolean isIndexedAs(Entry entry) {
        NewEntry expected = NewEntry.of(entry);
        return isIndexedByKey(entry)
                && Arrays.equals(digests.get(1), expected.digest(Probe.Kind.OPERATION))
                && Arrays.equals(digests.get(2), expected.digest(Probe.Kind.GRANT))
                && Arrays.equals(digests.get(3), expected.digest(Probe.Kind.APPROVAL));
    }

    private boolean isIndexedByKey(Entry entry) {
        String key = entry.origin().idempotencyKey();
        if (key == null) {
            return digests.get(0) == null;
        }
        return Arrays.stream(CommandKind.values())
                .filter(kind -> kind.canMake(entry.event().type()))
                .anyMatch(kind -> Arrays.equals(
                        digests.get(0), Probe.key(entry.account(), kind, key).digest()));
    }
}
