package creditledger.notifications.kafka;

import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.notifications.feed.Lease;
import creditledger.notifications.feed.Subscriptions;
import creditledger.store.Chore;
import creditledger.store.CommitSignal;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;

/** Publishes every entry, keyed by its account, if a topic is named. It moves on only past what the brokers have. */
@Component
@ConditionalOnProperty("ledger.kafka.entries-topic")
@EnableConfigurationProperties(KafkaProperties.class)
final class EntryPublisher extends Chore {
    private static final int PAGE = 1_000;

    private final String topic;
    private final String subscription;
    private final DefaultKafkaProducerFactory<String, byte[]> producers;
    private final KafkaTemplate<String, byte[]> kafka;
    private final Subscriptions subscriptions;
    private final Feed feed;

    EntryPublisher(
            @Value("${ledger.kafka.entries-topic}") String topic,
            KafkaProperties properties,
            Subscriptions subscriptions,
            Feed feed,
            CommitSignal commits) {
        super("kafka-entries", Duration.ofMillis(50), Duration.ofSeconds(1));
        this.topic = topic;
        // Claims go by prefix, and no topic's name holds the closing bracket.
        this.subscription = "kafka[" + topic + "]";
        this.producers = new DefaultKafkaProducerFactory<>(
                settings(properties), new StringSerializer(), new ByteArraySerializer());
        this.kafka = new KafkaTemplate<>(producers);
        this.subscriptions = subscriptions;
        this.feed = feed;
        subscriptions.addFromStart(subscription);
        commits.subscribe(this::wake);
    }

    private static Map<String, Object> settings(KafkaProperties properties) {
        Map<String, Object> settings =
                new HashMap<>(KafkaConfigBuilder.of(properties).producer().build());
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
        // A record that timed out could be overtaken by the next, so none does.
        settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, Integer.MAX_VALUE);
        // An entry that draws on thousands of grants is past the default size, but compresses well.
        settings.putIfAbsent(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, 16 << 20);
        settings.putIfAbsent(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
        return settings;
    }

    @Override
    protected boolean work() {
        return subscriptions.claim(subscription).stream().anyMatch(this::publishPage);
    }

    /** Returns whether the page was full. */
    private boolean publishPage(Lease lease) {
        List<FeedItem> page = subscriptions
                .place(lease)
                .map(place -> feed.after(place, PAGE).items())
                .orElse(List.of());
        CompletableFuture.allOf(page.stream().map(this::send).toArray(CompletableFuture<?>[]::new))
                .join();
        subscriptions.advance(lease, page);
        return page.size() == PAGE;
    }

    private CompletableFuture<?> send(FeedItem item) {
        Entry entry = item.stored().entry();
        return kafka.send(topic, entry.account(), ApiJson.MAPPER.writeValueAsBytes(EntryView.of(entry)));
    }

    @Override
    protected void finish() {
        producers.destroy();
        subscriptions.release(subscription);
    }
}
