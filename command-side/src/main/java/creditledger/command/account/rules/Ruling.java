package creditledger.command.account.rules;

import creditledger.api.event.AccountEvent;
import creditledger.api.refusal.LimitReached;
import creditledger.api.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** What a rule makes of a command. */
public sealed interface Ruling {
    record Accepted(AccountEvent event) implements Ruling {}

    /**
     * A refusal.
     *
     * @param drawable what could have been drawn, if that is not what is available
     * @param limit the spending limit that stopped a draw, if one did
     */
    record Refused(
            Refusal code, @Nullable Long drawable, @Nullable LimitReached limit) implements Ruling {}

    /** A request that could never be right for the thing that it names. */
    record Invalid(String field, String message) implements Ruling {}

    static Ruling accept(AccountEvent event) {
        return new Accepted(event);
    }

    static Ruling refuse(Refusal code) {
        return new Refused(code, null, null);
    }
}
