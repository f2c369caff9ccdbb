package creditledger.notifications.feed;

import creditledger.api.entry.ApiJson;
import creditledger.api.entry.EntryView;
import creditledger.store.CommitSignal;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.Slice;
import creditledger.store.background.Leases;
import creditledger.store.background.Leases.Lease;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Publishes every entry, keyed by its account, if a topic is named. It moves on only past what the brokers have. */
@Component
@ConditionalOnProperty("ledger.kafka.entries-topic")
@EnableConfigurationProperties(KafkaProperties.class)
final class KafkaPublisher implements AutoCloseable {
    private static final int PAGE = 1_000;
    private static final int CLOSE_SECONDS = 2;

    /** The producer's default batch, which a topic has to take in any case. A larger record may be refused. */
    private static final int SAFE_BYTES = 16 << 10;

    private static final List<String> SHORT_FORM =
            List.of("account", "sequence", "type", "recorded_at", "operation_id", "amount", "delta", "balance", "hash");

    private final String topic;
    private final String subscription;
    private final DefaultKafkaProducerFactory<String, byte[]> producers;
    private final Subscriptions subscriptions;
    private final Leases leases;
    private final AtomicBoolean woken = new AtomicBoolean(true);

    /** After a failure entries go one at a time, so that those behind a refused one are not sent with each retry. */
    private boolean failing;

    KafkaPublisher(
            @Value("${ledger.kafka.entries-topic}") String topic,
            KafkaProperties properties,
            Subscriptions subscriptions,
            Leases leases,
            CommitSignal commits) {
        this.topic = topic;
        this.subscription = "kafka[" + topic + "]";
        this.producers = new DefaultKafkaProducerFactory<>(
                settings(properties), new StringSerializer(), new ByteArraySerializer());
        producers.setPhysicalCloseTimeout(CLOSE_SECONDS);
        this.subscriptions = subscriptions;
        this.leases = leases;
        subscriptions.add(subscription, FeedPosition.START);
        commits.subscribe(() -> woken.set(true));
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

    @Scheduled(fixedDelay = 50)
    void publish() throws InterruptedException, ExecutionException {
        for (boolean more = woken.getAndSet(false); more; ) {
            Optional<Lease> lease = leases.claim(subscription, Subscriptions.LEASE_TIME);
            more = lease.isPresent() && publishPage(lease.get());
        }
    }

    /** Returns whether more entries may be waiting. */
    private boolean publishPage(Lease lease) throws InterruptedException, ExecutionException {
        Subscriptions.Unread unread = subscriptions.read(subscription, failing ? 1 : PAGE, Slice.BYTES);
        PageSender sender = new PageSender(unread.place());
        failing = true;
        try {
            sender.sendAll(unread.entries().items());
            failing = false;
        } finally {
            if (!sender.acknowledged.equals(unread.place())) {
                subscriptions.advance(lease, unread.place(), sender.acknowledged);
            }
        }
        return unread.entries().full();
    }

    private record Sent(FeedItem item, Future<?> acknowledgement) {}

    /** Sends one page of the feed, and keeps track of how much of it the brokers have. */
    private final class PageSender {
        private final Queue<Sent> waiting = new ArrayDeque<>();

        /** An account's next record waits for its large one, or it could overtake that entry's short form. */
        private final Set<String> awaitingLargeRecord = new HashSet<>();

        private FeedPosition acknowledged;

        PageSender(FeedPosition start) {
            this.acknowledged = start;
        }

        void sendAll(List<FeedItem> items) throws InterruptedException, ExecutionException {
            for (FeedItem item : items) {
                String account = item.stored().account();
                if (awaitingLargeRecord.contains(account)) {
                    awaitAcknowledgements();
                }
                byte[] json = jsonOf(item);
                Sent sent = new Sent(item, send(item, json));
                waiting.add(sent);
                if (sent.acknowledgement().isDone()) {
                    // The producer itself may have refused it, for its size or for want of the topic.
                    awaitAcknowledgements();
                } else if (json.length > SAFE_BYTES) {
                    awaitingLargeRecord.add(account);
                }
            }
            awaitAcknowledgements();
        }

        /** The records before an unreadable entry must be counted, or every retry would send them again. */
        private byte[] jsonOf(FeedItem item) throws InterruptedException, ExecutionException {
            try {
                return fullForm(item);
            } catch (RuntimeException unreadable) {
                awaitAcknowledgements();
                throw unreadable;
            }
        }

        private void awaitAcknowledgements() throws InterruptedException, ExecutionException {
            for (Sent sent;
                    (sent = waiting.poll()) != null;
                    acknowledged = sent.item().place()) {
                try {
                    sent.acknowledgement().get();
                } catch (ExecutionException e) {
                    if (!(e.getCause() instanceof RecordTooLargeException
                            || e.getCause() instanceof RecordBatchTooLargeException)) {
                        throw e;
                    }
                    send(sent.item(), shortForm(sent.item(), acknowledged)).get();
                }
            }
            awaitingLargeRecord.clear();
        }
    }

    private Future<?> send(FeedItem item, byte[] json) {
        return producers
                .createProducer()
                .send(new ProducerRecord<>(topic, item.stored().account(), json));
    }

    private static byte[] fullForm(FeedItem item) {
        return ApiJson.MAPPER.writeValueAsBytes(EntryView.of(item.stored().entry()));
    }

    /** The fields of an entry that are always small, and the page of the feed that holds just that entry. */
    private static byte[] shortForm(FeedItem item, FeedPosition before) {
        ObjectNode entry = (ObjectNode) ApiJson.MAPPER.readTree(fullForm(item));
        String cursor = FeedController.cursorAt(before);
        return ApiJson.MAPPER.writeValueAsBytes(
                entry.retain(SHORT_FORM).put("entry_url", "/v1/events?limit=1&cursor=" + cursor));
    }

    @Override
    public void close() {
        producers.destroy();
        leases.release(List.of(subscription));
    }
}
