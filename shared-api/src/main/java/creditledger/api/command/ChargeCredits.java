package creditledger.api.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Constraints.ValidId;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.LabelConstraints.ValidLabels;
import creditledger.api.value.Labels;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Authorizes and captures in one step. */
public record ChargeCredits(
        String account,
        Origin origin,
        String operationId,
        long amount,
        @Nullable Overage overage,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> labels)
        implements KeyedCommand.Labelled {
    /** The default is held as null, so that stating it makes no other request. */
    public ChargeCredits {
        overage = overage == Overage.REFUSE ? null : overage;
        labels = Labels.sorted(labels);
    }

    public ChargeCredits(String account, Origin origin, String operationId, long amount) {
        this(account, origin, operationId, amount, null);
    }

    public ChargeCredits(String account, Origin origin, String operationId, long amount, @Nullable Overage overage) {
        this(account, origin, operationId, amount, overage, Map.of());
    }

    @Override
    public ChargeCredits withLabels(Map<String, String> others) {
        return new ChargeCredits(account, origin, operationId, amount, overage, others);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.CHARGE;
    }

    @Override
    public long requested() {
        return amount;
    }

    @Route(
            name = "charge",
            path = "charges",
            scope = Scope.SETTLE,
            status = 201,
            summary = "Authorize and capture in one step")
    public record ChargeBody(
            @NotNull @ValidId String operationId,
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,

            @Nullable Overage overage,
            @ValidLabels @Nullable Map<String, String> labels,
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new ChargeCredits(account, origin, operationId, amount, overage, Labels.sorted(labels));
        }
    }
}
