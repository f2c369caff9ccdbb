package creditledger.system.faults.rig;

import creditledger.harness.Cleanup;
import creditledger.harness.Json;
import creditledger.harness.Ports;
import creditledger.harness.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.StringDeserializer;

/** A Kafka broker as a process of its own, from the tests' class path, so that it can be killed. */
public final class Broker implements AutoCloseable {
    public static final String USAGE = "usage";
    public static final String ENTRIES = "entries";

    /** A broker that was killed may come back only when its session has lapsed, so that is short. */
    private static final String SETTINGS = """
            process.roles=broker,controller
            node.id=1
            listeners=PLAINTEXT://%1$s,CONTROLLER://127.0.0.1:%2$s
            controller.listener.names=CONTROLLER
            controller.quorum.voters=1@127.0.0.1:%2$s
            log.dirs=%3$s
            log.cleaner.dedupe.buffer.size=2097152
            offsets.topic.replication.factor=1
            offsets.topic.num.partitions=1
            group.initial.rebalance.delay.ms=0
            broker.heartbeat.interval.ms=500
            broker.session.timeout.ms=4000
            """;

    public final String address = "127.0.0.1:" + Ports.free();

    private final Path settings;
    private Process process;

    /** Returns while the broker still starts. */
    Broker() throws IOException {
        Path folder = Cleanup.temporaryFolder();
        settings = Files.writeString(
                folder.resolve("server.properties"), SETTINGS.formatted(address, Ports.free(), folder.resolve("data")));
        String id = "--cluster-id=" + Uuid.randomUuid();
        Programs.run("kafka", Map.of(), java("kafka.tools.StorageTool", "format", id, "--config=" + settings));
        start();
        Cleanup.atExit(this);
    }

    void createTopics() {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", address, "default.api.timeout.ms", 180_000))) {
            List<NewTopic> topics = Stream.of(USAGE, USAGE + "-dlt", ENTRIES)
                    .map(name -> new NewTopic(name, 2, (short) 1))
                    .toList();
            Unchecked.get(() ->
                    admin.createTopics(topics).all().thenApply(done -> topics).get());
        }
    }

    public void start() {
        process = Programs.start("kafka", Map.of(), java("kafka.Kafka", settings.toString()));
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    long usageRecords() {
        try (var consumer = consumer()) {
            return consumer.endOffsets(partitionsOf(USAGE)).values().stream()
                    .mapToLong(end -> end)
                    .sum();
        }
    }

    private KafkaConsumer<String, String> consumer() {
        return new KafkaConsumer<>(
                Map.of("bootstrap.servers", address), new StringDeserializer(), new StringDeserializer());
    }

    private static List<TopicPartition> partitionsOf(String topic) {
        return List.of(new TopicPartition(topic, 0), new TopicPartition(topic, 1));
    }

    /** The hashes of the entries that have been published so far. */
    public Set<String> publishedHashes() {
        try (var consumer = consumer()) {
            List<TopicPartition> partitions = partitionsOf(ENTRIES);
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            Set<String> hashes = new HashSet<>();
            while (partitions.stream().anyMatch(each -> consumer.position(each) < ends.get(each))) {
                consumer.poll(Duration.ofSeconds(1))
                        .forEach(each ->
                                hashes.add(Json.parse(each.value()).path("hash").asString("")));
            }
            return hashes;
        }
    }

    private static List<String> java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx384m",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        return command;
    }

    @Override
    public void close() {
        kill();
    }
}
