package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.command.GrantCredits.GrantBody.PriceBody;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.Constraints.ValidId;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Constraints.ValidZone;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelConstraints.ValidLabelFilter;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import creditledger.api.value.Times;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Grants {@code amount} every period, from now unless it says when. The operation id becomes the allowance's id. */
public record StartAllowance(
        String account,
        Origin origin,
        String operationId,
        long amount,
        Allowance.Period every,
        @Nullable Instant startsAt,
        String timeZone,
        @Nullable Integer periods,
        long rolloverCap,
        int priority,
        Category category,
        @Nullable Price price,
        @Nullable LabelFilter appliesTo)
        implements KeyedCommand {

    @Override
    public long requested() {
        return amount;
    }

    @Override
    public CommandKind kind() {
        return CommandKind.START_ALLOWANCE;
    }

    @Route(
            name = "start_allowance",
            path = "allowances",
            scope = Scope.GRANT,
            status = 201,
            summary = "Grant credits every period")
    public record AllowanceBody(
            @NotNull @ValidId String operationId,
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,
            @NotNull Allowance.Period every,
            @Nullable Instant startsAt,
            @ValidZone @Nullable String timeZone,
            @Min(1) @Max(Limits.PERIODS) @Nullable Integer periods,
            @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long rolloverCap,
            @Min(0) @Max(100) @Nullable Integer priority,
            @Nullable Category category,
            @Valid @Nullable PriceBody price,
            @ValidLabelFilter @Nullable Map<String, List<String>> appliesTo,
            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new StartAllowance(
                    account,
                    origin,
                    operationId,
                    amount,
                    every,
                    startsAt,
                    requireNonNullElse(timeZone, Times.DEFAULT_ZONE),
                    periods,
                    requireNonNullElse(rolloverCap, 0L),
                    requireNonNullElse(priority, Grant.DEFAULT_PRIORITY),
                    requireNonNullElse(category, Category.PAID),
                    PriceBody.toPrice(price),
                    LabelFilter.of(appliesTo));
        }
    }
}
