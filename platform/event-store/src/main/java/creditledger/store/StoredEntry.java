package creditledger.store;

import creditledger.api.entry.Entry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import tools.jackson.databind.DatabindException;

/** A row of the store. Its payload is parsed by each call of {@link #entry}, and not before. */
public record StoredEntry(String account, long sequence, String hash, long fingerprint, String payload)
        implements KnownEntry {
    public static StoredEntry read(String account, ResultSet row) throws SQLException {
        return new StoredEntry(
                account,
                row.getLong("sequence"),
                HexFormat.of().formatHex(row.getBytes("hash")),
                row.getLong("fingerprint"),
                row.getString("payload"));
    }

    @Override
    public Entry entry() {
        try {
            return EntryCodec.decode(account, sequence, hash, payload);
        } catch (DatabindException e) {
            UnreadableEntries.note(this);
            throw e;
        }
    }
}
