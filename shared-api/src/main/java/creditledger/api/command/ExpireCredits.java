package creditledger.api.command;

/** Records every expiry that is due now. It needs no key, because a second one finds nothing to do. */
public record ExpireCredits(String account) implements AccountCommand {}
