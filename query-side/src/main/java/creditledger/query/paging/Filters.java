package creditledger.query.paging;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Reads a filter's value. Spring would take an empty one for no filter, and so widen the result. */
public final class Filters {
    private Filters() {}

    public static <E extends Enum<E> & Coded> E code(String field, Class<E> type, String text) {
        return Coded.find(type, text)
                .orElseThrow(() -> RefusedException.invalid(
                        field,
                        "must be one of "
                                + Arrays.stream(type.getEnumConstants())
                                        .map(Coded::code)
                                        .collect(Collectors.joining(", "))));
    }
}
