package creditledger.query.table;

import creditledger.api.value.Coded;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Outcome;
import creditledger.query.view.OperationView;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** The latest operation under an id. */
@Entity
@Immutable
@Table(schema = "projection", name = "operation")
public class OperationRow {
    @Embeddable
    public record Key(String account, String operationId) {}

    @EmbeddedId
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

    protected OperationRow() {}

    public OperationView view() {
        return new OperationView(
                key.account(),
                key.operationId(),
                sequence,
                Coded.of(OperationStatus.class, status),
                held,
                captured,
                refunded,
                outcome == null ? null : Coded.of(Outcome.class, outcome),
                reason,
                createdAt,
                expiresAt);
    }
}
