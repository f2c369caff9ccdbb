package creditledger.query.operation;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Coded;
import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Outcome;
import creditledger.query.table.LabelsColumn;
import creditledger.query.table.Row;
import creditledger.query.table.Rows;
import jakarta.persistence.AttributeOverride;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Map;
import org.hibernate.annotations.ColumnTransformer;
import org.jspecify.annotations.Nullable;

/** The latest operation under an id. */
@Entity
@Table(name = "operation")
public class OperationRow implements Row {
    @EmbeddedId
    @AttributeOverride(name = "id", column = @Column(name = "operation_id"))
    private Key key;

    private long sequence;
    private String status;
    private long held;
    private long captured;
    private long refunded;
    private @Nullable String outcome;
    private @Nullable String reason;
    private Instant createdAt;
    private @Nullable Instant expiresAt;

    @Convert(converter = LabelsColumn.class)
    @ColumnTransformer(write = "cast(? as jsonb)")
    private Map<String, String> labels;

    protected OperationRow() {}

    /** The operation that an entry opens. */
    public OperationRow(Entry opening) {
        Operation operation = requireNonNull(opening.event().operation());
        key = new Key(opening.account(), operation.id());
        sequence = opening.sequence();
        reason = opening.origin().reason();
        createdAt = opening.recordedAt();
        labels = operation.labels();
        changeTo(operation);
    }

    public final void changeTo(Operation latest) {
        status = latest.status().code();
        held = latest.held();
        captured = latest.captured();
        refunded = latest.refunded();
        outcome = Rows.code(latest.outcome());
        expiresAt = latest.expiresAt();
    }

    public boolean open() {
        return status.equals(OperationStatus.HELD.code());
    }

    @Override
    public String account() {
        return key.account();
    }

    @Override
    public Object key() {
        return key;
    }

    OperationView view() {
        return new OperationView(
                key.account(),
                key.id(),
                sequence,
                Coded.of(OperationStatus.class, status),
                held,
                captured,
                refunded,
                outcome == null ? null : Coded.of(Outcome.class, outcome),
                reason,
                createdAt,
                expiresAt,
                labels);
    }
}
