package creditledger.command.usage;

import creditledger.api.value.Constraints.ValidId;
import creditledger.api.value.Limits;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** The {@code data} of a usage event. */
record UsageData(
        @NotNull @ValidId String operationId,
        @Min(0) @Max(Limits.MAX_AMOUNT) @Nullable Long amount) {}
