package creditledger.command.rest;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.RefundCredits;
import creditledger.api.value.Approval;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.web.ValidId;
import creditledger.web.ValidReason;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import org.hibernate.validator.constraints.CodePointLength;
import org.jspecify.annotations.Nullable;

/** Captured credits to give back, and who allowed it. */
record RefundBody(
        @NotNull @ValidId String operationId,
        @Min(1) @Max(Limits.MAX_AMOUNT) @Nullable Long amount,
        @NotNull @Valid ApprovalBody approval,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    record ApprovalBody(
            @NotNull @ValidId String id,

            @NotBlank @CodePointLength(max = 255, message = "must be at most 255 characters")
            String approvedBy) {}

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new RefundCredits(
                account, origin, operationId, amount, new Approval(approval.id(), approval.approvedBy()));
    }
}
