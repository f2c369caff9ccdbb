package creditledger.api.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.Constraints.ValidId;
import creditledger.api.value.LabelConstraints.ValidLabels;
import creditledger.api.value.Labels;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A worker's word on an operation, which bills it if it has completed.
 *
 * @param charge whether it needs no hold, and opens the operation itself
 * @param arrivedAt when the report came, if it has waited since
 * @param labels those of the operation that a charge opens
 */
public record ReportUsage(
        String account,
        Origin origin,
        String operationId,
        Outcome outcome,
        @Nullable Long amount,
        @Nullable Long reservationSequence,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean charge,
        @Nullable Instant arrivedAt,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> labels)
        implements KeyedCommand.OnHold, KeyedCommand.Labelled {

    public ReportUsage {
        labels = Labels.sorted(labels);
    }

    public ReportUsage(String account, Origin origin, String operationId, Outcome outcome, @Nullable Long amount) {
        this(account, origin, operationId, outcome, amount, null, false, null);
    }

    /** A report that has no labels. */
    public ReportUsage(
            String account,
            Origin origin,
            String operationId,
            Outcome outcome,
            @Nullable Long amount,
            @Nullable Long reservationSequence,
            boolean charge,
            @Nullable Instant arrivedAt) {
        this(account, origin, operationId, outcome, amount, reservationSequence, charge, arrivedAt, Map.of());
    }

    @Override
    public ReportUsage withLabels(Map<String, String> others) {
        return new ReportUsage(
                account, origin, operationId, outcome, amount, reservationSequence, charge, arrivedAt, others);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.USAGE;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }

    /** The {@code data} of a usage event. */
    public record UsageData(
            @NotNull @ValidId String operationId,
            @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long reservationSequence,
            @ValidLabels @Nullable Map<String, String> labels) {}
}
