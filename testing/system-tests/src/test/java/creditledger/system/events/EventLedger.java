package creditledger.system.events;

import creditledger.harness.Cleanup;
import creditledger.harness.Database;
import creditledger.harness.Node;
import org.springframework.kafka.test.EmbeddedKafkaKraftBroker;

/** A ledger that may deliver to loopback, and reads and writes the topics of a real broker. Its tests may kill it. */
final class EventLedger {
    static final EmbeddedKafkaKraftBroker KAFKA = new EmbeddedKafkaKraftBroker(1, 2, "usage", "usage-dlt", "entries");
    static final Database DATABASE = Database.fresh();
    static final Node NODE;

    static {
        KAFKA.afterPropertiesSet();
        Cleanup.atExit((AutoCloseable) KAFKA::destroy);
        NODE = Node.named("events")
                .database(DATABASE)
                .env("LEDGER_WEBHOOKS_ALLOW_PRIVATE", true)
                .env("SPRING_KAFKA_BOOTSTRAP_SERVERS", KAFKA.getBrokersAsString())
                // So that the broker soon gives up on a consumer that was killed.
                .env("SPRING_KAFKA_CONSUMER_PROPERTIES_SESSION_TIMEOUT_MS", 10_000)
                .env("LEDGER_KAFKA_USAGE_TOPIC", "usage")
                .env("LEDGER_KAFKA_ENTRIES_TOPIC", "entries")
                .start();
    }

    private EventLedger() {}
}
