package creditledger.api.command;

/** A request to change one account. */
public sealed interface AccountCommand permits KeyedCommand, ExpireCredits, LinkCommand {
    String account();
}
