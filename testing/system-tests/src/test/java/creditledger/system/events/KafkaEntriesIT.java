package creditledger.system.events;

import static creditledger.system.events.Usage.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class KafkaEntriesIT {
    private static final String BROKERS = EventLedger.KAFKA.getBrokersAsString();
    private static final int GRANTS = 1_000;

    private final Client client = EventLedger.NODE.client();
    private final Account account = client.newAccount();

    @Test
    void anEntryThatIsTooLargeForTheTopicArrivesInItsPlaceAsAShortFormThatPointsToIt() throws Exception {
        limitRecordsTo(20_000);
        client.batch(Stream.generate(() -> UUID.randomUUID().toString())
                        .limit(GRANTS)
                        .map(id -> account.item("grants", id, Json.object("operation_id", id, "amount", 1)))
                        .toList())
                .expect(200);
        client.batch(List.of(
                        account.item("charges", "all", Json.object("operation_id", "all", "amount", GRANTS)),
                        account.item("grants", "next", Json.object("operation_id", "next", "amount", 1))))
                .expect(200);

        List<JsonNode> entries = account.entries();
        List<JsonNode> records = consume(GRANTS + 2);
        assertThat(records.stream().map(record -> record.path("hash")))
                .containsExactlyElementsOf(
                        entries.stream().map(entry -> entry.path("hash")).toList());
        JsonNode shortForm = records.get(GRANTS);
        assertThat(shortForm.has("allocations")).isFalse();
        assertThat(shortForm.path("amount").asInt()).isEqualTo(GRANTS);
        assertThat(client.read(shortForm.path("entry_url").asString()).list("data"))
                .containsExactly(entries.get(GRANTS));
    }

    @Test
    void theEntriesBeforeAnUnreadableOneAreNotSentAgainWithEachRetry() throws Exception {
        String plant = """
                insert into ledger.event (account, sequence, hash, payload)
                select ?, n, hash, case n when 4 then '{' else payload end
                from ledger.event, generate_series(1, 4) n where account = ? order by n returning payload""";
        Account model = client.newAccount();
        model.grant("pay", 1).expect(201);
        String payload =
                EventLedger.DATABASE.column(plant, account.id(), model.id()).get(0);
        try {
            model.grant("wakes-the-publisher", 1).expect(201);
            consume(3);
        } finally {
            EventLedger.DATABASE.execute(
                    "set session_replication_role = replica; update ledger.event set payload = $$%s$$ where payload = '{'"
                            .formatted(payload));
        }
        model.grant("wakes-it-again", 1).expect(201);

        assertThat(consume(4)).map(record -> record.path("sequence").asInt()).containsExactly(1, 2, 3, 4);
    }

    private static void limitRecordsTo(int bytes) throws Exception {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", BROKERS))) {
            var limit = new AlterConfigOp(new ConfigEntry("max.message.bytes", "" + bytes), AlterConfigOp.OpType.SET);
            admin.incrementalAlterConfigs(
                            Map.of(new ConfigResource(ConfigResource.Type.TOPIC, "entries"), List.of(limit)))
                    .all()
                    .get();
        }
    }

    private List<JsonNode> consume(int count) {
        List<JsonNode> records = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", BROKERS, "auto.offset.reset", "earliest"),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(List.of(new TopicPartition("entries", 0), new TopicPartition("entries", 1)));
            eventually().pollInSameThread().until(() -> {
                for (var record : consumer.poll(Duration.ofMillis(200))) {
                    if (account.id().equals(record.key())) {
                        records.add(Json.parse(record.value()));
                    }
                }
                return records.size() >= count;
            });
        }
        return records;
    }
}
