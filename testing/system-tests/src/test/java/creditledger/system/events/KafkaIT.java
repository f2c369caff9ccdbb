package creditledger.system.events;

import static creditledger.system.events.Usage.event;
import static creditledger.system.events.Usage.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Json;
import creditledger.harness.Unchecked;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.kafka.test.utils.KafkaTestUtils;

class KafkaIT {
    private static final String BROKERS = EventLedger.KAFKA.getBrokersAsString();

    private final Account account = EventLedger.NODE.client().newAccount();

    @BeforeEach
    void holdSevenOfTen() {
        account.grant("pay", 10).expect(201);
        account.authorize("job", 7).expect(201);
    }

    @Test
    void usageIsConsumedOnceTheMalformedGoesAsideAndEntriesArePublished() {
        var started = record("{\"operation_id\": \"job\"}");
        Map.of("specversion", "1.0", "id", "1", "source", "/w", "type", "usage.started", "subject", account.id())
                .forEach((name, value) -> started.headers().add("ce_" + name, value.getBytes(UTF_8)));
        String done = event(account, "2", "completed", "job", "amount", 5).toString();
        produce(List.of(started, record("not json"), record(done), record(done)));

        var dead = consume("usage-dlt", 1).get(0);
        assertThat(dead.value()).isEqualTo("not json");
        assertThat(new String(
                        dead.headers().lastHeader("kafka_dlt-exception-message").value(), UTF_8))
                .contains("invalid_request");
        assertThat(consume("entries", 4).stream()
                        .map(each -> Json.parse(each.value()))
                        .distinct())
                .containsExactlyElementsOf(account.entries());
        assertThat(account.funds()).isEqualTo("5/0");
    }

    @Test
    void aChargeInBinaryModeKeepsItsTime() {
        String time = "2020-01-01T00:00:00.001Z";
        var charged = record("{\"operation_id\": \"call\", \"amount\": 2}");
        Map.of(
                        "specversion",
                        "1.0",
                        "id",
                        "1",
                        "source",
                        "/w",
                        "type",
                        "usage.charged",
                        "subject",
                        account.id(),
                        "time",
                        time)
                .forEach((name, value) -> charged.headers().add("ce_" + name, value.getBytes(UTF_8)));
        produce(List.of(charged));

        eventually().until(() -> account.funds().equals("1/7"));
        assertThat(Usage.column(account.entries(), "occurred_at")).endsWith(time);
    }

    @Test
    void aSubjectThatIsNotUtf8GoesAside() {
        var latin = record("{\"operation_id\": \"job\"}");
        Map.of("specversion", "1.0", "id", "1", "source", "/w", "type", "usage.started", "subject", "café")
                .forEach((name, value) -> latin.headers().add("ce_" + name, value.getBytes(ISO_8859_1)));
        produce(List.of(latin));

        Header cause = consume("usage-dlt", 1).get(0).headers().lastHeader("kafka_dlt-exception-message");
        assertThat(new String(cause.value(), UTF_8)).contains("subject must be UTF-8");
    }

    @Test
    void anOffsetIsCommittedOnlyAfterTheLedgerHas() throws Exception {
        long offset;
        String rename = "alter function ledger.%s rename to %s";
        EventLedger.DATABASE.execute(rename.formatted("usage_obstacles", "out_of_order"));
        try {
            offset = produce(
                    List.of(record(event(account, "1", "completed", "job").toString())));
            eventually().during(Duration.ofSeconds(3)).until(() -> committed() <= offset);
        } finally {
            EventLedger.DATABASE.execute(rename.formatted("out_of_order", "usage_obstacles"));
        }
        eventually().until(() -> committed() > offset);
        assertThat(account.funds()).isEqualTo("3/0");
    }

    private static long committed() throws Exception {
        var offset = KafkaTestUtils.getCurrentOffset(BROKERS, "credit-ledger", "usage", 0);
        return offset == null ? 0 : offset.offset();
    }

    private ProducerRecord<String, String> record(String value) {
        return new ProducerRecord<>("usage", 0, account.id(), value);
    }

    /** Returns the offset of the last. */
    private static long produce(List<ProducerRecord<String, String>> records) {
        try (var producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", BROKERS), new StringSerializer(), new StringSerializer())) {
            var sent = records.stream().map(producer::send).toList();
            return Unchecked.get(() -> sent.get(sent.size() - 1).get().offset());
        }
    }

    /** The topic's records that have this account as their key. */
    private List<ConsumerRecord<String, String>> consume(String topic, int count) {
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", BROKERS, "auto.offset.reset", "earliest"),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(List.of(new TopicPartition(topic, 0), new TopicPartition(topic, 1)));
            eventually().pollInSameThread().until(() -> {
                consumer.poll(Duration.ofMillis(200)).forEach(records::add);
                records.removeIf(each -> !account.id().equals(each.key()));
                return records.stream().map(ConsumerRecord::value).distinct().count() >= count;
            });
        }
        return records;
    }
}
