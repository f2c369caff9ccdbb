package creditledger.query.table;

import creditledger.api.entry.Entry;
import creditledger.store.EntryCodec;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.HexFormat;
import org.hibernate.annotations.Immutable;

/** An entry of the audit table. Its other columns repeat parts of the payload for filters and reports. */
@Entity
@Immutable
@Table(schema = "projection", name = "ledger_entry")
public class EntryRow {
    @Embeddable
    public record Key(String account, long sequence) {}

    @EmbeddedId
    private Key key;

    private byte[] hash;
    private String payload;

    protected EntryRow() {}

    public Entry entry() {
        return EntryCodec.decode(key.account(), key.sequence(), HexFormat.of().formatHex(hash), payload);
    }
}
