package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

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

/** Puts credits on hold until they are captured or released, or the time runs out. */
public record AuthorizeCredits(
        String account,
        Origin origin,
        String operationId,
        long amount,
        int ttlSeconds,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> labels)
        implements KeyedCommand.Labelled {
    public static final int DEFAULT_TTL_SECONDS = 900;

    public AuthorizeCredits {
        labels = Labels.sorted(labels);
    }

    public AuthorizeCredits(String account, Origin origin, String operationId, long amount, int ttlSeconds) {
        this(account, origin, operationId, amount, ttlSeconds, Map.of());
    }

    @Override
    public AuthorizeCredits withLabels(Map<String, String> others) {
        return new AuthorizeCredits(account, origin, operationId, amount, ttlSeconds, others);
    }

    @Override
    public CommandKind kind() {
        return CommandKind.AUTHORIZE;
    }

    @Override
    public long requested() {
        return amount;
    }

    @Route(
            name = "authorize",
            path = "reservations",
            scope = Scope.AUTHORIZE,
            status = 201,
            summary = "Put credits on hold")
    public record AuthorizeBody(
            @NotNull @ValidId String operationId,
            @NotNull @Min(1) @Max(Limits.MAX_AMOUNT) Long amount,
            @Min(1) @Max(Limits.MAX_TTL_SECONDS) @Nullable Integer ttlSeconds,

            @ValidLabels @Nullable Map<String, String> labels,
            @ValidText @Nullable String reason,

            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            return new AuthorizeCredits(
                    account,
                    origin,
                    operationId,
                    amount,
                    requireNonNullElse(ttlSeconds, DEFAULT_TTL_SECONDS),
                    Labels.sorted(labels));
        }
    }
}
