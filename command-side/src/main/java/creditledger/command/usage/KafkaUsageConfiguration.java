package creditledger.command.usage;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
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
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.util.backoff.FixedBackOff;

/** Consumes usage events, if a topic is named. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnProperty("ledger.kafka.usage-topic")
@EnableConfigurationProperties(KafkaProperties.class)
class KafkaUsageConfiguration {
    private static final int ANY_PARTITION = -1;

    @Bean
    DefaultKafkaProducerFactory<byte[], byte[]> deadLetterProducers(KafkaProperties kafka) {
        return new DefaultKafkaProducerFactory<>(
                KafkaConfigBuilder.of(kafka).producer().build(), new ByteArraySerializer(), new ByteArraySerializer());
    }

    @Bean
    KafkaMessageListenerContainer<byte[], byte[]> usageConsumer(
            @Value("${ledger.kafka.usage-topic}") String topic,
            @Value("${ledger.kafka.dead-letter-topic:${ledger.kafka.usage-topic}-dlt}") String deadLetterTopic,
            KafkaProperties kafka,
            DefaultKafkaProducerFactory<byte[], byte[]> deadLetterProducers,
            UsageIntake intake) {
        var deadLetters = new DeadLetterPublishingRecoverer(
                new KafkaTemplate<>(deadLetterProducers),
                (record, cause) -> new TopicPartition(deadLetterTopic, ANY_PARTITION));
        deadLetters.excludeHeader(DeadLetterPublishingRecoverer.HeaderNames.HeadersToAdd.EX_STACKTRACE);
        var properties = new ContainerProperties(topic);
        properties.setAckMode(ContainerProperties.AckMode.BATCH);
        properties.setMessageListener(new KafkaUsage(intake, deadLetters));
        properties.setAuthExceptionRetryInterval(Duration.ofSeconds(10));
        var container = new KafkaMessageListenerContainer<>(consumers(kafka), properties);
        container.setCommonErrorHandler(retryingForEver());
        return container;
    }

    private static DefaultKafkaConsumerFactory<byte[], byte[]> consumers(KafkaProperties kafka) {
        Map<String, Object> settings =
                new HashMap<>(KafkaConfigBuilder.of(kafka).consumer().build());
        settings.putIfAbsent(ConsumerConfig.GROUP_ID_CONFIG, "credit-ledger");
        settings.putIfAbsent(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        return new DefaultKafkaConsumerFactory<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** Spring's own gives up after ten tries, or at once on some exceptions, and then skips the records. */
    private static DefaultErrorHandler retryingForEver() {
        var handler = new DefaultErrorHandler(new FixedBackOff(1_000, FixedBackOff.UNLIMITED_ATTEMPTS));
        handler.setClassifications(Map.of(), true);
        return handler;
    }
}
