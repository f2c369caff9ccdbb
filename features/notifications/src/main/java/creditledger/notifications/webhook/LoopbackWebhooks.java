package creditledger.notifications.webhook;

/** As a bean, lets webhooks go to this machine, though to no other private address. No setting makes one. */
public record LoopbackWebhooks() {}
