package creditledger.system.events;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.system.faults.rig.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.springframework.kafka.test.utils.KafkaTestUtils;

class KafkaCellIT {
    private static final String TOPIC = "usage-eu";
    private static final String BROKERS = EventLedger.KAFKA.getBrokersAsString();

    @Test
    void aCellReadsInAGroupOfItsOwnFromWhereTheSharedGroupStood() throws Exception {
        EventLedger.KAFKA.addTopics(new NewTopic(TOPIC, 1, (short) 1));
        try (var producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", BROKERS), new StringSerializer(), new StringSerializer())) {
            for (String id : List.of("read", "unread")) {
                var unused = producer.send(new ProducerRecord<>(TOPIC, """
                        {"specversion": "1.0", "source": "/w", "id": "%s", "type": "usage.started", "subject": "acme",
                         "data": {"operation_id": "job"}}""".formatted(id)));
            }
        }
        try (var shared = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        BROKERS,
                        "group.id",
                        "credit-ledger",
                        "auto.offset.reset",
                        "earliest",
                        "enable.auto.commit",
                        false),
                new StringDeserializer(),
                new StringDeserializer())) {
            shared.subscribe(List.of(TOPIC));
            Wait.until(
                    "the shared group reads",
                    () -> !shared.poll(Duration.ofMillis(200)).isEmpty());
            shared.commitSync(Map.of(new TopicPartition(TOPIC, 0), new OffsetAndMetadata(1)));
        }
        Database database = Database.fresh();

        try (Node unused = Node.named("kafka-cell")
                .database(database)
                .env("LEDGER_ROLES", "command")
                .env("LEDGER_CELL", "eu")
                .env("LEDGER_CELLS", "eu=http://127.0.0.1")
                .env("LEDGER_HOMES", "eu")
                .env("LEDGER_LINK_KEYS", UUID.randomUUID())
                .env("SPRING_KAFKA_BOOTSTRAP_SERVERS", BROKERS)
                .env("LEDGER_KAFKA_USAGE_TOPIC", TOPIC)
                .start()) {
            Wait.until("the cell's group has read both", () -> {
                OffsetAndMetadata own = KafkaTestUtils.getCurrentOffset(BROKERS, "credit-ledger-eu", TOPIC, 0);
                return own != null && own.offset() == 2;
            });
        }

        assertThat(database.column("select event_id from ledger.parked_event")).containsExactly("unread");
    }
}
