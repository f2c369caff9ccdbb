package creditledger.api.command;

/** A request to change one account. */
public sealed interface AccountCommand permits KeyedCommand, ExpireCredits, LinkCommand, AccountCommand.CountGrants {
    String account();

    /** Asks how many grants count towards the account's limit, which only its live state knows. */
    record CountGrants(String account) implements AccountCommand {}
}
