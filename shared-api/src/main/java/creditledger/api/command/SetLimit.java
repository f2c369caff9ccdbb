package creditledger.api.command;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.command.WriteBody.Route;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Constraints.ValidMetadata;
import creditledger.api.value.Constraints.ValidText;
import creditledger.api.value.Constraints.ValidZone;
import creditledger.api.value.Ids;
import creditledger.api.value.LabelConstraints.ValidLabelFilter;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Labels;
import creditledger.api.value.Limits;
import creditledger.api.value.Origin;
import creditledger.api.value.SpendingLimit;
import creditledger.api.value.Times;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets the spending limit named by {@code operationId}, in place of any that has that id. */
public record SetLimit(
        String account,
        Origin origin,
        String operationId,
        long amount,
        SpendingLimit.Window every,
        String timeZone,
        @Nullable LabelFilter where,
        @Nullable String per)
        implements KeyedCommand {

    @Override
    public CommandKind kind() {
        return CommandKind.SET_LIMIT;
    }

    @Route(
            name = "set_limit",
            path = "limits/{id}",
            scope = Scope.GRANT,
            summary = "Limit what may be drawn in each hour, day, week or month")
    public record LimitBody(
            @NotNull @Min(0) @Max(Limits.MAX_AMOUNT) Long amount,
            @NotNull SpendingLimit.Window every,
            @ValidZone @Nullable String timeZone,
            @ValidLabelFilter @Nullable Map<String, List<String>> where,

            @Pattern(regexp = Labels.KEY_PATTERN, message = "must be a label's key: " + Labels.KEY_RULE) @Nullable
            String per,

            @ValidText @Nullable String reason,
            @ValidMetadata @Nullable Map<String, String> metadata)
            implements WriteBody {

        @Override
        public AccountCommand toCommand(String account, String id, Origin origin) {
            if (!Ids.isValid(id)) {
                throw RefusedException.invalid("id", Ids.RULE);
            }
            return new SetLimit(
                    account,
                    origin,
                    id,
                    amount,
                    every,
                    requireNonNullElse(timeZone, Times.DEFAULT_ZONE),
                    LabelFilter.of(where),
                    per);
        }
    }
}
