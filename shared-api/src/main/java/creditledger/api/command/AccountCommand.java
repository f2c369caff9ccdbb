package creditledger.api.command;

import creditledger.api.event.AccountEvent.CommandDeclined;

/** A request to change one account. */
public sealed interface AccountCommand
        permits KeyedCommand, ExpireCredits, LinkCommand, AccountCommand.CountGrants, AccountCommand.RecordDecline {
    String account();

    /** Asks how many grants count towards the account's limit, which only its live state knows. */
    record CountGrants(String account) implements AccountCommand {}

    /** Remembers that an item of an atomic batch was declined, once the items before it have been undone. */
    record RecordDecline(KeyedCommand item, CommandDeclined decline) implements AccountCommand {
        @Override
        public String account() {
            return item.account();
        }
    }
}
