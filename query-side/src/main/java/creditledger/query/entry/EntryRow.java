package creditledger.query.entry;

import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.entry.Violation;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.GrantEvent.GrantChargedBack;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.value.Balance;
import creditledger.api.value.Origin;
import creditledger.api.value.Posting;
import creditledger.query.table.LabelsColumn;
import creditledger.query.table.Row;
import creditledger.query.table.Rows;
import jakarta.persistence.Convert;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** An entry of the audit table: what filters and reports need of it. The entry itself is in the event store. */
@Entity
@Immutable
@Table(name = "ledger_entry")
@SuppressWarnings("UnusedVariable") // Only SQL reads the columns.
public class EntryRow implements Row {
    @Embeddable
    record Key(String account, long sequence) {}

    @EmbeddedId
    private Key key;

    private String type;
    private String operationId;
    private long amount;
    private long delta;
    private long forfeited;
    private long available;
    private long reserved;
    private Instant recordedAt;
    private @Nullable Instant occurredAt;
    private @Nullable Long shortfall;
    private @Nullable Boolean whole;
    private @Nullable Long captureSequence;
    private @Nullable String idempotencyKey;
    private String actor;
    private @Nullable String reason;

    @ColumnTransformer(write = "cast(? as json)")
    private @Nullable String metadata;

    private @Nullable String code;
    private @Nullable String approvalId;
    private @Nullable String approvedBy;
    private @Nullable String violation;
    private byte[] hash;
    private String[] moves;
    private String[] grantIds;
    private Long[] credits;
    private @Nullable Long creditsGranted;
    private @Nullable Long creditsCaptured;
    private @Nullable Long creditsRefunded;

    @Convert(converter = LabelsColumn.class)
    @ColumnTransformer(write = "cast(? as jsonb)")
    private Map<String, String> labels;

    protected EntryRow() {}

    public EntryRow(Entry entry) {
        AccountEvent event = entry.event();
        key = new Key(entry.account(), entry.sequence());
        type = event.type().code();
        operationId = event.operationId();
        amount = event.amount();
        delta = event.delta();
        forfeited = event.forfeited();
        available = entry.balance().available();
        reserved = entry.balance().reserved();
        recordedAt = entry.recordedAt();
        shortfall = EntryView.shortfallOf(event);
        whole = event instanceof GrantChargedBack chargeback ? chargeback.whole() : null;
        code = event instanceof CommandDeclined declined ? declined.code().code() : null;
        violation = Rows.code(Violation.in(entry));
        hash = HexFormat.of().parseHex(entry.hash());
        labels = event.labels();
        setOrigin(entry.origin());
        setPostings(event.postings());
        if (event instanceof CreditsRefunded refund) {
            captureSequence = refund.operation().captureSequence();
            approvalId = refund.approval().id();
            approvedBy = refund.approval().approvedBy();
        }
    }

    private void setOrigin(Origin origin) {
        idempotencyKey = origin.idempotencyKey();
        actor = origin.actor();
        occurredAt = origin.occurredAt();
        reason = origin.reason();
        metadata = origin.metadata().isEmpty() ? null : ApiJson.MAPPER.writeValueAsString(origin.metadata());
    }

    private void setPostings(List<Posting> postings) {
        moves = new String[postings.size()];
        grantIds = new String[postings.size()];
        credits = new Long[postings.size()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = postings.get(i).move().code();
            grantIds[i] = postings.get(i).grantId();
            credits[i] = postings.get(i).amount();
        }
        Balance moved = Balance.ZERO.after(postings);
        creditsGranted = moved.granted() == 0 ? null : moved.granted();
        creditsCaptured = moved.captured() == 0 ? null : moved.captured();
        creditsRefunded = moved.refunded() == 0 ? null : moved.refunded();
    }

    @Override
    public String account() {
        return key.account();
    }

    @Override
    public Object key() {
        return key;
    }
}
