package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Category;
import creditledger.api.value.Constraints.ValidId;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelConstraints.ValidLabelFilter;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds credits. The operation id becomes the grant's id. The price is for the whole grant, in minor units. */
public record GrantCredits(
        String account,
        Origin origin,
        String operationId,
        long amount,
        @Nullable Instant expiresAt,
        int priority,
        Category category,
        @Nullable Price price,
        @Nullable Instant startsAt,
        @Nullable LabelFilter appliesTo)
        implements KeyedCommand {

    /** A grant that serves every operation, from now on. */
    public GrantCredits(
            String account,
            Origin origin,
            String operationId,
            long amount,
            @Nullable Instant expiresAt,
            int priority,
            Category category,
            @Nullable Price price) {
        this(account, origin, operationId, amount, expiresAt, priority, category, price, null, null);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.GRANT;
    }

    @Override
    public long requested() {
        return amount;
    }

    public GrantCredits from(Origin other) {
        return new GrantCredits(
                account, other, operationId, amount, expiresAt, priority, category, price, startsAt, appliesTo);
    }

    @Route(name = "grant", path = "grants", scope = Scope.GRANT, status = 201, summary = "Grant credits")
    public record GrantBody(
            @NotNull @ValidId String operationId,
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,
            @Nullable Instant expiresAt,
            @Min(0) @Max(100) @Nullable Integer priority,
            @Nullable Category category,
            @Valid @Nullable PriceBody price,
            @Nullable Instant startsAt,
            @ValidLabelFilter @Nullable Map<String, List<String>> appliesTo,

            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        public record PriceBody(
                @NotNull @Min(0) @Max(Limits.MAX_AMOUNT) Long amount,

                @NotNull @Pattern(regexp = "^[A-Za-z]{3}$", message = "must be a three-letter ISO 4217 code")
                String currency) {

            static @Nullable Price toPrice(@Nullable PriceBody body) {
                return body == null ? null : new Price(body.amount, body.currency.toUpperCase(Locale.ROOT));
            }
        }

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            if (startsAt != null && expiresAt != null && !expiresAt.isAfter(startsAt)) {
                throw RefusedException.invalid("expires_at", "must be later than starts_at");
            }
            return new GrantCredits(
                    account,
                    origin,
                    operationId,
                    amount,
                    expiresAt,
                    requireNonNullElse(priority, Grant.DEFAULT_PRIORITY),
                    requireNonNullElse(category, Category.PAID),
                    PriceBody.toPrice(price),
                    startsAt,
                    LabelFilter.of(appliesTo));
        }
    }
}
