package creditledger.query.entry;

import creditledger.api.event.EntryType;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.web.LabelParameters;
import creditledger.web.Parameters;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which of an account's entries a caller wants.
 *
 * @param from inclusive
 * @param to exclusive
 */
public record EntryFilter(
        String account,
        Set<EntryType> types,
        @Nullable String operationId,
        @Nullable Instant from,
        @Nullable Instant to,
        Map<String, String> labels,
        @Nullable Long sequence) {
    private static final Set<EntryType> ALL_TYPES = EnumSet.allOf(EntryType.class);

    /** Checks the parameters as they arrive. Types are separated by commas. */
    public static EntryFilter parse(
            String account,
            @Nullable String types,
            @Nullable String operationId,
            @Nullable Instant from,
            @Nullable Instant to) {
        return new EntryFilter(
                Parameters.account(account),
                types == null
                        ? ALL_TYPES
                        : Arrays.stream(types.split(",", -1))
                                .map(code -> Parameters.code("type", EntryType.class, code))
                                .collect(Collectors.toSet()),
                operationId == null ? null : Parameters.reference("operation_id", operationId),
                from,
                to,
                Map.of(),
                null);
    }

    public EntryFilter with(LabelParameters wanted) {
        return new EntryFilter(account, types, operationId, from, to, wanted.labels(), sequence);
    }

    /** Keeps only the entry with this sequence, if one is given. */
    EntryFilter at(@Nullable Long wanted) {
        if (wanted != null && (wanted < 1 || wanted > Limits.MAX_AMOUNT)) {
            throw RefusedException.invalid("sequence", "must be from 1 to " + Limits.MAX_AMOUNT);
        }
        return new EntryFilter(account, types, operationId, from, to, labels, wanted);
    }

    boolean takesEveryType() {
        return types.equals(ALL_TYPES);
    }
}
