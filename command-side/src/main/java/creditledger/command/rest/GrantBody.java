package creditledger.command.rest;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.GrantCredits;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import creditledger.web.ValidId;
import creditledger.web.ValidReason;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Credits to grant. The price is for the whole grant, in minor units. */
public record GrantBody(
        @NotNull @ValidId String operationId,
        @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,
        @Nullable Instant expiresAt,
        @Min(0) @Max(100) @Nullable Integer priority,
        @Nullable Category category,
        @Valid @Nullable PriceBody price,

        @ValidReason @Nullable String reason,

        @ValidMetadata @Nullable Map<String, String> metadata)
        implements WriteBody {

    public record PriceBody(
            @NotNull @Min(0) @Max(Limits.MAX_AMOUNT) Long amount,

            @NotNull @Pattern(regexp = "^[A-Za-z]{3}$", message = "must be a three-letter ISO 4217 code")
            String currency) {}

    @Override
    public AccountCommand toCommand(String account, String id, Origin origin) {
        return new GrantCredits(
                account,
                origin,
                operationId,
                amount,
                expiresAt,
                requireNonNullElse(priority, Grant.DEFAULT_PRIORITY),
                requireNonNullElse(category, Category.PAID),
                price == null
                        ? null
                        : new Price(price.amount(), price.currency().toUpperCase(Locale.ROOT)));
    }
}
