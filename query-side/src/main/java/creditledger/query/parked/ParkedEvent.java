package creditledger.query.parked;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Coded;
import creditledger.api.value.Outcome;
import creditledger.query.table.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A usage event that came before its operation.
 *
 * @param eventId the CloudEvent's own id
 */
record ParkedEvent(
        long id,
        String account,
        String operationId,
        String source,
        String eventId,
        Outcome outcome,
        @Nullable Long amount,
        String actor,
        Instant receivedAt,
        @Nullable Instant dismissedAt,
        @Nullable String dismissedBy) {
    static ParkedEvent read(ResultSet row) throws SQLException {
        return new ParkedEvent(
                row.getLong("id"),
                row.getString("account"),
                row.getString("operation_id"),
                row.getString("source"),
                row.getString("event_id"),
                Coded.of(Outcome.class, row.getString("outcome")),
                row.getObject("amount", Long.class),
                row.getString("actor"),
                requireNonNull(Rows.time(row, "received_at")),
                Rows.time(row, "dismissed_at"),
                row.getString("dismissed_by"));
    }
}
