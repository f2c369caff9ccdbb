package creditledger.command.account.rules;

import creditledger.api.event.AccountEvent;
import creditledger.api.refusal.Refusal;

/** What a rule makes of a command. */
public sealed interface Ruling {
    record Accepted(AccountEvent event) implements Ruling {}

    record Refused(Refusal code) implements Ruling {}

    static Ruling accept(AccountEvent event) {
        return new Accepted(event);
    }

    static Ruling refuse(Refusal code) {
        return new Refused(code);
    }
}
