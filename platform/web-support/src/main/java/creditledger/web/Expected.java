package creditledger.web;

import creditledger.api.value.Coded;
import creditledger.api.value.Times;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;

/** Says in a caller's words what a value of some Java type must look like. */
final class Expected {
    private Expected() {}

    static String of(Class<?> type) {
        if (type == Instant.class) {
            return Times.RULE;
        }
        if (Coded.class.isAssignableFrom(type)) {
            return "must be one of "
                    + Arrays.stream(type.getEnumConstants())
                            .map(constant -> ((Coded) constant).code())
                            .collect(Collectors.joining(", "));
        }
        if (Number.class.isAssignableFrom(type) || type == long.class || type == int.class) {
            return "must be a whole number within its range";
        }
        if (type == Boolean.class || type == boolean.class) {
            return "must be true or false";
        }
        if (type == String.class) {
            return "must be a string";
        }
        return Collection.class.isAssignableFrom(type) ? "must be an array" : "must be an object";
    }
}
