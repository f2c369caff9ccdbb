package creditledger.api.command;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Approval;
import creditledger.api.value.Constraints.ValidId;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives captured credits back, all that are not yet refunded if there is no amount. */
public record RefundCredits(
        String account,
        Origin origin,
        String operationId,
        @Nullable Long amount,
        Approval approval) implements KeyedCommand {
    @Override
    public CommandKind kind() {
        return CommandKind.REFUND;
    }

    @Override
    public long requested() {
        return amount == null ? 0 : amount;
    }

    @Route(
            name = "refund",
            path = "refunds",
            scope = Scope.REFUND,
            status = 201,
            summary = "Give captured credits back")
    public record RefundBody(
            @NotNull @ValidId String operationId,
            @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
            @NotNull @Valid ApprovalBody approval,

            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        public record ApprovalBody(
                @NotNull @ValidId String id,

                @NotBlank @ValidText(max = 255) String approvedBy) {}

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new RefundCredits(
                    account, origin, operationId, amount, new Approval(approval.id(), approval.approvedBy()));
        }
    }
}
