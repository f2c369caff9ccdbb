package creditledger.system.events;

import static creditledger.system.events.Usage.event;
import static creditledger.system.events.Usage.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Database;
import creditledger.harness.Node;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One node whose usage topic, dead-letter topic and database go wrong in turn. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class KafkaRecoveryIT {

    private static final String TOPIC = "recovery";
    private static final TopicPartition PARTITION = new TopicPartition(TOPIC, 0);
    private static final Map<String, Object> BROKERS =
            Map.of("bootstrap.servers", EventLedger.KAFKA.getBrokersAsString());
    private static final Admin ADMIN = Admin.create(BROKERS);
    private static final KafkaProducer<String, String> PRODUCER =
            new KafkaProducer<>(BROKERS, new StringSerializer(), new StringSerializer());
    private static final Database DATABASE = Database.fresh();
    private static Node node;

    private final Account account = node.client().newAccount();

    /** The group has read the first record, as it would have under a release that kept offsets in Kafka alone. */
    @BeforeAll
    static void startBehindAGroupsOffset() throws Exception {
        createTopic(TOPIC);
        for (String id : List.of("read", "unread")) {
            produce("""
                    {"specversion": "1.0", "source": "/w", "id": "%s", "type": "usage.started", "subject": "early",
                     "data": {"operation_id": "job"}}""".formatted(id));
        }
        ADMIN.alterConsumerGroupOffsets(TOPIC, Map.of(PARTITION, new OffsetAndMetadata(1)))
                .all()
                .get();
        node = Node.named("kafka-recovery")
                .database(DATABASE)
                .env("LEDGER_METRICS_EVERY", "100ms")
                .env("SPRING_KAFKA_BOOTSTRAP_SERVERS", EventLedger.KAFKA.getBrokersAsString())
                .env("SPRING_KAFKA_CONSUMER_GROUP_ID", TOPIC)
                .env("SPRING_KAFKA_CONSUMER_PROPERTIES_ALLOW_AUTO_CREATE_TOPICS", false)
                .env("LEDGER_KAFKA_USAGE_TOPIC", TOPIC)
                .env("LEDGER_KAFKA_DEAD_LETTER_TOPIC", "set.aside")
                .start();
    }

    @AfterAll
    static void stop() {
        node.close();
        PRODUCER.close();
        ADMIN.close();
    }

    @BeforeEach
    void holdSevenOfTen() {
        account.grant("pay", 10).expect(201);
        account.authorize("job", 7).expect(201);
    }

    @Test
    @Order(1)
    void aLedgerWithNoOffsetsGoesOnFromTheGroups() throws Exception {
        eventually().until(() -> stored() == 2);

        assertThat(DATABASE.column("select event_id from ledger.parked_event")).containsExactly("unread");
    }

    /** A broker that makes topics on demand cannot make this one while another's name differs only in its dot. */
    @Test
    @Order(2)
    void billingGoesOnWithoutTheDeadLetterTopicAndPastARecordThatIsTooLargeForIt() throws Exception {
        createTopic("set_aside");
        PRODUCER.send(new ProducerRecord<>(TOPIC, 0, "key", "junk", List.of(new RecordHeader("empty", (byte[]) null))))
                .get();
        produce("x".repeat(1_048_400));
        complete(account);

        awaitBilled();
        eventually().until(() -> metric("ledger_dead_letters") == 2);

        ADMIN.deleteTopics(List.of("set_aside")).all().get();
        createTopic("set.aside");

        assertThat(reason(deadLetter(letter -> letter.value().equals("junk")))).contains("invalid_request");
        assertThat(deadLetter("ledger.dead_letter").value()).isEmpty();
        eventually()
                .until(() -> DATABASE.column("select length(value) from ledger.dead_letter where refused")
                        .equals(List.of("1048400")));
        eventually().until(() -> metric("ledger_dead_letters") == 1);
    }

    @Test
    void aRecordThatAlwaysFailsIsSetAside() throws Exception {
        Account damaged = node.client().newAccount();
        DATABASE.execute("alter table ledger.parked_event add check (account <> '%s')".formatted(damaged.id()));

        complete(damaged);
        complete(account);

        awaitBilled();
        assertThat(deadLetter("internal_error").value()).contains(damaged.id());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void usageSinceABackupIsReadAgainByARunningNode(boolean backupHasOffsets) throws Exception {
        long offset = complete(account);
        eventually().until(() -> stored() > offset);

        DATABASE.execute(
                "set session_replication_role = replica; delete from ledger.event where account = '%s' and sequence = 3; "
                                .formatted(account.id())
                        + (backupHasOffsets
                                ? "update ledger.usage_offset set next_offset = " + offset
                                : "delete from ledger.usage_offset"));

        awaitBilled();
    }

    /** The trigger stands for a failover between the entry's commit and the offset's: it undoes the entry, once. */
    @Test
    void anOffsetDoesNotPassAnEventThatAFailoverLost() throws Exception {
        DATABASE.execute("""
                create sequence public.lost;
                create function lose() returns trigger language plpgsql set session_replication_role = replica as $$
                begin
                    if exists (select from ledger.event where account = '%1$s' and sequence = 3) then
                        if nextval('public.lost') = 1 then
                            delete from ledger.event where account = '%1$s' and sequence = 3;
                        end if;
                    end if;
                    return null;
                end $$;
                create constraint trigger lose after insert on ledger.event initially deferred
                    for each row execute function lose()""".formatted(account.id()));

        long offset = complete(account);
        eventually().until(() -> stored() > offset);

        assertThat(DATABASE.number("select last_value from public.lost")).isEqualTo(2);
        awaitBilled();
    }

    @Test
    void aStuckConsumerShowsInHealthAndRecordsThatRetentionTookMeanwhileAreReported() throws Exception {
        String rename = "alter function ledger.%s rename to %s";
        DATABASE.execute(rename.formatted("usage_obstacles", "out_of_order"));
        long deleted;
        try {
            deleted = produce(event(account, "1", "started", "job").toString());
            complete(account);
            eventually()
                    .until(() -> node.client().get("/actuator/health/command").status() == 503);
            assertThat(node.client().get("/actuator/health/command").text("details.problem"))
                    .contains("usage topic");
            assertThat(metric("ledger_usage_lag_records")).isEqualTo(2);
            assertThat(metric("ledger_usage_stalled_seconds")).isGreaterThan(30);
            ADMIN.deleteRecords(Map.of(PARTITION, RecordsToDelete.beforeOffset(deleted + 1)))
                    .all()
                    .get();
            // A fetch that was sent before the deletion may still hold the record.
            eventually().during(Duration.ofSeconds(2)).until(() -> stored() <= deleted + 1);
        } finally {
            DATABASE.execute(rename.formatted("out_of_order", "usage_obstacles"));
        }

        awaitBilled();
        assertThat(reason(deadLetter("records_deleted"))).contains("offsets " + deleted + " to " + deleted);
        eventually().until(() -> node.client().get("/actuator/health/command").status() == 200);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aTopicThatIsMadeAgainIsReadFromItsBeginning() throws Exception {
        long before = stored();
        ADMIN.deleteTopics(List.of(TOPIC)).all().get();
        createTopic(TOPIC);

        for (int i = 0; i <= before; i++) {
            produce(event(account, "e" + i, i == 0 ? "completed" : "started", "job")
                    .toString());
        }

        awaitBilled();
    }

    private void awaitBilled() {
        eventually().until(() -> account.funds().equals("3/0"));
    }

    private static long complete(Account account) throws Exception {
        return produce(event(account, "done", "completed", "job").toString());
    }

    private static long produce(String value) throws Exception {
        return PRODUCER.send(new ProducerRecord<>(TOPIC, 0, null, value)).get().offset();
    }

    private static long stored() throws Exception {
        return DATABASE.number("select coalesce(max(next_offset), 0) from ledger.usage_offset");
    }

    /** The broker may have made it already, for a client that asked about it. */
    private static void createTopic(String name) {
        eventually().ignoreExceptions().until(() -> {
            if (!ADMIN.listTopics().names().get().contains(name)) {
                ADMIN.createTopics(List.of(new NewTopic(name, 1, (short) 1)))
                        .all()
                        .get();
            }
            return true;
        });
    }

    private static double metric(String name) {
        return node.client()
                .get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    /** The first dead letter whose reason has this text. */
    private static ConsumerRecord<String, String> deadLetter(String text) {
        return deadLetter(letter -> reason(letter).contains(text));
    }

    /** Reads every partition, because the topic has more than one if the broker made it before the test did. */
    private static ConsumerRecord<String, String> deadLetter(Predicate<ConsumerRecord<String, String>> wanted) {
        try (var consumer = new KafkaConsumer<>(BROKERS, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(eventually()
                    .pollInSameThread()
                    .until(() -> consumer.partitionsFor("set.aside"), partitions -> !partitions.isEmpty())
                    .stream()
                    .map(each -> new TopicPartition(each.topic(), each.partition()))
                    .toList());
            consumer.seekToBeginning(List.of());
            return eventually()
                    .pollInSameThread()
                    .until(
                            () -> StreamSupport.stream(
                                            consumer.poll(Duration.ofMillis(200))
                                                    .spliterator(),
                                            false)
                                    .filter(wanted)
                                    .findFirst(),
                            Optional::isPresent)
                    .orElseThrow();
        }
    }

    private static String reason(ConsumerRecord<String, String> deadLetter) {
        return new String(
                deadLetter.headers().lastHeader("kafka_dlt-exception-message").value(), UTF_8);
    }
}
