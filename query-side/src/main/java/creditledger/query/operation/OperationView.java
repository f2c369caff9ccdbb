package creditledger.query.operation;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Outcome;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A reservation or a charge as callers see it. Its sequence, reason and time are those of the entry that opened it. */
public record OperationView(
        String account,
        String operationId,
        long sequence,
        OperationStatus status,
        long held,
        long captured,
        long refunded,
        @Nullable Outcome outcome,
        @Nullable String reason,
        Instant createdAt,
        @Nullable Instant expiresAt,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> labels) {}
