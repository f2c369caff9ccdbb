package creditledger.api.command;

import creditledger.api.value.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command that takes effect once per idempotency key. Its components, by name and value, are what tells a retry from
 * another request under the same key: a new component must be null when it is not used.
 */
public non-sealed interface KeyedCommand extends AccountCommand {
    CommandKind kind();

    Origin origin();

    /** The operation or grant that the command makes or names. */
    String operationId();

    /** The amount asked for, or 0 if the command names none. */
    default long requested() {
        return 0;
    }

    /** A command on an open hold. */
    interface OnHold extends KeyedCommand {
        /** The entry that opened the hold that is meant, or null for the id's latest. */
        @Nullable
        Long reservationSequence();
    }

    /** A command that may open an operation, which then has its labels. */
    interface Labelled extends KeyedCommand {
        Map<String, String> labels();

        Labelled withLabels(Map<String, String> labels);
    }
}
