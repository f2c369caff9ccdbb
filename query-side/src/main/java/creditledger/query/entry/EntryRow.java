package creditledger.query.entry;

import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.entry.Violation;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.GrantChargedBack;
import creditledger.api.event.OperationEvent.CreditsCaptured;
import creditledger.api.event.OperationEvent.CreditsRefunded;
import creditledger.api.value.Balance;
import creditledger.api.value.Move;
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
import java.util.regex.Pattern;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** An entry of the audit table: what filters and reports need of it. The entry itself is in the event store. */
@Entity
@Immutable
@Table(name = "ledger_entry")
@SuppressWarnings("UnusedVariable") // Only SQL reads the columns.
public class EntryRow implements Row {
    private static final Pattern LOWER_CASE_UUID = Pattern.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}");
    private static final Map<EntryType, Move> USUAL_MOVES =
            Map.of(EntryType.RESERVED, Move.HOLD, EntryType.CAPTURED, Move.CAPTURE, EntryType.CHARGED, Move.CHARGE);

    @Embeddable
    record Key(String account, long sequence) {}

    @EmbeddedId
    private Key key;

    private String type;
    private String operationId;
    private long amount;
    private long delta;
    private @Nullable Long forfeited;
    private long available;
    private long reserved;
    private Instant recordedAt;
    private @Nullable Instant occurredAt;
    private @Nullable Long shortfall;
    private @Nullable Boolean whole;
    private @Nullable Long captureSequence;
    private @Nullable String idempotencyKey;

    @ColumnTransformer(write = "cast(? as uuid)")
    private @Nullable String idempotencyUuid;

    private String actor;
    private @Nullable String reason;

    @ColumnTransformer(write = "cast(? as json)")
    private @Nullable String metadata;

    private @Nullable String code;
    private @Nullable String approvalId;
    private @Nullable String approvedBy;
    private @Nullable String violation;
    private byte[] hash;
    private @Nullable String onlyGrantId;
    private String @Nullable [] moves;
    private String @Nullable [] grantIds;
    private Long @Nullable [] credits;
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
        forfeited = unlessZero(event.forfeited());
        available = entry.balance().available();
        reserved = entry.balance().reserved();
        recordedAt = entry.recordedAt();
        shortfall = event instanceof CreditsCaptured capture
                ? unlessZero(capture.shortfall())
                : EntryView.shortfallOf(event);
        whole = event instanceof GrantChargedBack chargeback ? chargeback.whole() : null;
        code = event instanceof CommandDeclined declined ? declined.code().code() : null;
        violation = Rows.code(Violation.in(entry));
        hash = HexFormat.of().parseHex(entry.hash());
        labels = event.labels();
        setOrigin(entry.origin());
        setPostings(event.type(), event.postings());
        if (event instanceof CreditsRefunded refund) {
            captureSequence = refund.operation().captureSequence();
            approvalId = refund.approval().id();
            approvedBy = refund.approval().approvedBy();
        }
    }

    private void setOrigin(Origin origin) {
        String sent = origin.idempotencyKey();
        if (sent != null && LOWER_CASE_UUID.matcher(sent).matches()) {
            idempotencyUuid = sent;
        } else {
            idempotencyKey = sent;
        }
        actor = origin.actor();
        occurredAt = origin.occurredAt();
        reason = origin.reason();
        metadata = origin.metadata().isEmpty() ? null : ApiJson.MAPPER.writeValueAsString(origin.metadata());
    }

    private void setPostings(EntryType kind, List<Posting> postings) {
        if (followFromTheRow(kind, postings)) {
            onlyGrantId = postings.get(0).grantId();
        } else if (!postings.isEmpty()) {
            moves = postings.stream().map(posting -> posting.move().code()).toArray(String[]::new);
            grantIds = postings.stream().map(Posting::grantId).toArray(String[]::new);
            credits = postings.stream().map(Posting::amount).toArray(Long[]::new);
        }
        Balance moved = Balance.ZERO.after(postings);
        creditsGranted = unlessZero(moved.granted());
        creditsCaptured = unlessZero(moved.captured());
        creditsRefunded = unlessZero(moved.refunded());
    }

    /** Whether the type, the amount, the delta and one grant's id say all that the postings do. */
    private static boolean followFromTheRow(EntryType kind, List<Posting> postings) {
        if (postings.isEmpty() || postings.get(0).move() != USUAL_MOVES.get(kind)) {
            return false;
        }
        return postings.size() == 1
                || (postings.size() == 2
                        && kind == EntryType.CAPTURED
                        && postings.get(1).move() == Move.RELEASE
                        && postings.get(1).grantId().equals(postings.get(0).grantId()));
    }

    private static @Nullable Long unlessZero(long credits) {
        return credits == 0 ? null : credits;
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
