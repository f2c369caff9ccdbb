package creditledger.command.usage;

import creditledger.store.background.Leases;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;

/** Consumes usage events, if a topic is named. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnProperty("ledger.kafka.usage-topic")
@EnableConfigurationProperties(KafkaProperties.class)
@Import(UsageLag.class)
class KafkaUsageConfiguration {
    private static final int ANY_PARTITION = -1;
    private static final String GROUP = "credit-ledger";

    /** Cells that shared a group would share out a topic's partitions, and each miss the events of the others' part. */
    private final String defaultGroup;

    KafkaUsageConfiguration(@Value("${ledger.cell:}") String cell) {
        this.defaultGroup = cell.isBlank() ? GROUP : GROUP + "-" + cell.strip();
    }

    @Bean
    DefaultKafkaProducerFactory<byte[], byte[]> deadLetterProducers(KafkaProperties kafka) {
        Map<String, Object> settings =
                new HashMap<>(KafkaConfigBuilder.of(kafka).producer().build());
        settings.putIfAbsent(ProducerConfig.MAX_BLOCK_MS_CONFIG, UsageOffsets.TIMEOUT.toMillis());
        return new DefaultKafkaProducerFactory<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    @Bean
    DeadLetters deadLetters(
            @Value("${ledger.kafka.dead-letter-topic:${ledger.kafka.usage-topic}-dlt}") String topic,
            DefaultKafkaProducerFactory<byte[], byte[]> deadLetterProducers,
            DataSource database,
            Leases leases) {
        var template = new KafkaTemplate<>(deadLetterProducers);
        // The default listener would log the start of each record that is refused.
        template.setProducerListener(null);
        var publisher = new DeadLetterPublishingRecoverer(
                template, (record, cause) -> new TopicPartition(topic, ANY_PARTITION));
        publisher.excludeHeader(DeadLetterPublishingRecoverer.HeaderNames.HeadersToAdd.EX_STACKTRACE);
        return new DeadLetters(database, leases, publisher);
    }

    @Bean
    UsageOffsets usageOffsets(
            @Value("${ledger.kafka.usage-topic}") String topic,
            KafkaProperties kafka,
            DeadLetters deadLetters,
            DataSource database) {
        Map<String, Object> settings = consumerSettings(kafka);
        String group = String.valueOf(settings.get(ConsumerConfig.GROUP_ID_CONFIG));
        OffsetSpec firstStart = "latest".equals(settings.get(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG))
                ? OffsetSpec.latest()
                : OffsetSpec.earliest();
        int timeout = (int) UsageOffsets.TIMEOUT.toMillis();
        settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, timeout);
        settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, timeout);
        // A cell's first start goes on from where it stood before it had a group of its own.
        List<String> groups =
                group.equals(defaultGroup) ? Stream.of(GROUP, group).distinct().toList() : List.of(group);
        return new UsageOffsets(topic, groups, firstStart, Admin.create(settings), deadLetters, database);
    }

    @Bean
    KafkaUsage usageConsumer(KafkaProperties kafka, UsageOffsets offsets, UsageIntake intake) {
        Map<String, Object> settings = consumerSettings(kafka);
        // Any other policy would pass over deleted records without a word.
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        return new KafkaUsage(
                new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer()),
                offsets,
                intake);
    }

    private Map<String, Object> consumerSettings(KafkaProperties kafka) {
        Map<String, Object> settings =
                new HashMap<>(KafkaConfigBuilder.of(kafka).consumer().build());
        settings.putIfAbsent(ConsumerConfig.GROUP_ID_CONFIG, defaultGroup);
        return settings;
    }
}
