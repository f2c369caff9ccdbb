package creditledger.command.usage;

import static java.util.Objects.requireNonNull;

import creditledger.command.usage.DeadLetters.DeadLetter;
import creditledger.store.Probe;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** How far the usage topic has been read. It is kept beside the entries, so that a restore takes both back together. */
final class UsageOffsets implements AutoCloseable {

    static final Duration TIMEOUT = Duration.ofSeconds(5);

    /** Marks a group's offset as a copy of ours. It may be ahead of a restored database, so it is never started from. */
    static final String COPY = "copy of ledger.usage_offset";

    private final String topic;
    private final List<String> groups;
    private final OffsetSpec firstStart;
    private final Admin brokers;
    private final DeadLetters deadLetters;
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    /** The next record to read from a partition. */
    record Offset(String topicId, TopicPartition partition, long next) {
        Offset at(long other) {
            return new Offset(topicId, partition, other);
        }
    }

    /**
     * @param groups those whose offsets a first start may go on from. A later one wins
     * @param firstStart where to start in a topic that neither the ledger nor any of them has read
     */
    UsageOffsets(
            String topic,
            List<String> groups,
            OffsetSpec firstStart,
            Admin brokers,
            DeadLetters deadLetters,
            DataSource database) {
        this.topic = topic;
        this.groups = groups;
        this.firstStart = firstStart;
        this.brokers = brokers;
        this.deadLetters = deadLetters;
        this.sql = JdbcClient.create(database);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(database));
    }

    String topic() {
        return topic;
    }

    /** The offset of every partition that the topic has now. */
    Map<TopicPartition, Offset> read() {
        TopicDescription described = requireNonNull(
                await(brokers.describeTopics(List.of(topic)).allTopicNames()).get(topic));
        String id = String.valueOf(described.topicId());
        Map<TopicPartition, Offset> stored = sql
                .sql("select partition, next_offset from ledger.usage_offset where topic = ? and topic_id = ?")
                .params(topic, id)
                .query((row, number) -> new Offset(id, new TopicPartition(topic, row.getInt(1)), row.getLong(2)))
                .list()
                .stream()
                .collect(Collectors.toMap(Offset::partition, offset -> offset));
        List<TopicPartition> unknown = described.partitions().stream()
                .map(each -> new TopicPartition(topic, each.partition()))
                .filter(partition -> !stored.containsKey(partition))
                .toList();
        if (unknown.isEmpty()) {
            return stored;
        }
        Map<TopicPartition, Long> starts = startsOf(unknown);
        sql.sql(
                        "insert into ledger.usage_offset select ?, ?, * from unnest(?::int[], ?::bigint[]) on conflict do nothing")
                .params(
                        topic,
                        id,
                        unknown.stream().map(TopicPartition::partition).toArray(Integer[]::new),
                        unknown.stream().map(starts::get).toArray(Long[]::new))
                .update();
        return read();
    }

    /** Only a topic that the ledger has never kept offsets for can start anywhere but at its beginning. */
    private Map<TopicPartition, Long> startsOf(List<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> committed = new HashMap<>();
        groups.forEach(group -> committed.putAll(committedBy(group)));
        boolean kept = partitions.stream()
                        .map(committed::get)
                        .anyMatch(offset -> offset != null && COPY.equals(offset.metadata()))
                || sql.sql("select exists (select from ledger.usage_offset where topic = ?)")
                        .param(topic)
                        .query(Boolean.class)
                        .single();
        Map<TopicPartition, Long> starts = list(partitions, kept ? OffsetSpec.earliest() : firstStart);
        starts.replaceAll((partition, start) -> {
            OffsetAndMetadata offset = committed.get(partition);
            return kept || offset == null ? start : offset.offset();
        });
        return starts;
    }

    /** A group's committed offsets. A former group that this node may not read was never its own, and has none. */
    private Map<TopicPartition, OffsetAndMetadata> committedBy(String group) {
        try {
            return await(brokers.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
        } catch (IllegalStateException e) {
            if (NestedExceptionUtils.getRootCause(e) instanceof GroupAuthorizationException
                    && !group.equals(groups.get(groups.size() - 1))) {
                return Map.of();
            }
            throw e;
        }
    }

    Map<TopicPartition, Long> list(Collection<TopicPartition> partitions, OffsetSpec which) {
        var wanted = partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> which));
        Map<TopicPartition, Long> found = new HashMap<>();
        await(brokers.listOffsets(wanted, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
                        .all())
                .forEach((partition, info) -> found.put(partition, info.offset()));
        return found;
    }

    /**
     * Moves an offset and keeps the dead letters that it passes, in one commit. Returns false, having done neither, if
     * another node moved it first, or if a failover has lost any of the accepted events since they were committed.
     */
    boolean move(Offset from, Offset to, List<Probe> accepted, List<DeadLetter> setAside) {
        return requireNonNull(transactions.execute(transaction -> {
            int moved = sql.sql("""
                            update ledger.usage_offset set next_offset = ?
                            where (topic, topic_id, partition, next_offset) = (?, ?, ?, ?) and ledger.holds_usage(?)""")
                    .params(to.next(), topic, from.topicId(), from.partition().partition(), from.next())
                    .param(accepted.stream().map(Probe::digest).toArray(byte[][]::new))
                    .update();
            if (moved == 1) {
                setAside.forEach(deadLetters::keep);
            }
            return moved == 1;
        }));
    }

    private <T> T await(KafkaFuture<T> answer) {
        try {
            return answer.toCompletionStage().toCompletableFuture().join();
        } catch (CompletionException e) {
            throw new IllegalStateException("The usage topic " + topic + " cannot be read: " + e.getCause(), e);
        }
    }

    @Override
    public void close() {
        brokers.close(Duration.ZERO);
    }
}
