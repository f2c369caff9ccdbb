package creditledger.api.value;

/** What a whole grant cost, in the currency's minor units. */
public record Price(long amount, String currency) {}
