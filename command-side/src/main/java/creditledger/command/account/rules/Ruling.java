package creditledger.command.account.rules;

import creditledger.api.event.AccountEvent;
import creditledger.api.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** What a rule makes of a command. */
public sealed interface Ruling {
    record Accepted(AccountEvent event) implements Ruling {}

    /** A refusal. {@code drawable} is what could have been drawn, if that is more than is available. */
    record Refused(Refusal code, @Nullable Long drawable) implements Ruling {}

    static Ruling accept(AccountEvent event) {
        return new Accepted(event);
    }

    static Ruling refuse(Refusal code) {
        return new Refused(code, null);
    }
}
