package creditledger.command.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.command.usage.DeadLetters.DeadLetter;
import creditledger.command.usage.UsageOffsets.Offset;
import creditledger.store.Probe;
import creditledger.web.JsonSlice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.TransactionException;

/**
 * The Kafka binding of CloudEvents. The consumer group only shares out the partitions. Where each is read from is up to
 * {@link UsageOffsets}, which is asked after every poll, so that a restore under a running node is followed too.
 */
final class KafkaUsage implements ConsumerRebalanceListener, AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(KafkaUsage.class);
    private static final String HEADER_PREFIX = "ce_";
    private static final Caller SENDER = new Caller("kafka", Set.of(Scope.SETTLE), null, false);

    private final Consumer<byte[], byte[]> consumer;
    private final UsageOffsets offsets;
    private final UsageIntake intake;

    /** Where the consumer stood in each partition before its last poll. A partition that is not here is paused. */
    private final Map<TopicPartition, Offset> positions = new HashMap<>();

    private volatile boolean closed;

    KafkaUsage(Consumer<byte[], byte[]> consumer, UsageOffsets offsets, UsageIntake intake) {
        this.consumer = consumer;
        this.offsets = offsets;
        this.intake = intake;
        consumer.subscribe(List.of(offsets.topic()), this);
    }

    @Scheduled(fixedDelay = 1_000)
    synchronized void consumeUntilFailure() {
        try {
            while (!closed) {
                poll();
            }
        } catch (RuntimeException e) {
            consumer.pause(consumer.assignment());
            positions.clear();
            if (!closed) {
                throw e;
            }
        }
    }

    private void poll() {
        ConsumerRecords<byte[], byte[]> records;
        try {
            records = consumer.poll(Duration.ofMillis(500));
        } catch (OffsetOutOfRangeException e) {
            consumer.beginningOffsets(e.partitions()).forEach(this::restartAt);
            return;
        }
        offsets.read().forEach((partition, stored) -> {
            if (stored.equals(positions.get(partition))) {
                consume(stored, records.records(partition));
            } else if (consumer.assignment().contains(partition)) {
                seek(stored);
            }
        });
    }

    private void consume(Offset from, List<ConsumerRecord<byte[], byte[]>> records) {
        Offset to = from.at(consumer.position(from.partition()));
        if (to.equals(from)) {
            return;
        }
        List<UsageResult> results = accept(records);
        List<Probe> accepted = new ArrayList<>();
        List<DeadLetter> deadLetters = new ArrayList<>();
        for (int i = 0; i < records.size(); i++) {
            UsageResult result = results.get(i);
            if (result.code() == null) {
                accepted.add(requireNonNull(result.key()));
            } else {
                deadLetters.add(new DeadLetter(records.get(i), result.code().code() + ": " + result.detail()));
            }
        }
        if (offsets.move(from, to, accepted, deadLetters)) {
            reached(to);
        } else {
            seek(from);
        }
    }

    /** Halves a list that fails, until the record at fault is alone and can be rejected. */
    private List<UsageResult> accept(List<ConsumerRecord<byte[], byte[]>> records) {
        try {
            return intake.accept(
                    SENDER,
                    records.stream()
                            .<Supplier<Envelope>>map(record -> () -> envelopeOf(record))
                            .toList());
        } catch (RuntimeException e) {
            if (records.isEmpty() || !mayBeCausedByARecord(e)) {
                throw e;
            }
            if (records.size() == 1) {
                LOG.error(
                        "The usage record at offset {} of partition {} failed, and is set aside",
                        records.get(0).offset(),
                        records.get(0).partition(),
                        e);
                intake.rejections().add(Refusal.INTERNAL_ERROR);
                return List.of(
                        UsageResult.rejected(null, Problem.of(Refusal.INTERNAL_ERROR, "The cause is in the log")));
            }
            int half = records.size() / 2;
            List<UsageResult> results = new ArrayList<>(accept(records.subList(0, half)));
            results.addAll(accept(records.subList(half, records.size())));
            return results;
        }
    }

    private static boolean mayBeCausedByARecord(RuntimeException failure) {
        if (failure instanceof RefusedException refused) {
            return !refused.problem().code().temporary();
        }
        return failure instanceof DataIntegrityViolationException
                || !(failure instanceof DataAccessException || failure instanceof TransactionException);
    }

    /** Goes to the oldest record of a partition that no longer has the wanted one. Repeats do no harm. */
    private void restartAt(TopicPartition partition, long beginning) {
        Offset from = requireNonNull(positions.get(partition));
        List<DeadLetter> notice = new ArrayList<>();
        if (from.next() < beginning) {
            notice.add(new DeadLetter(
                    new ConsumerRecord<>(partition.topic(), partition.partition(), from.next(), null, null),
                    "records_deleted: The topic deleted offsets " + from.next() + " to " + (beginning - 1)
                            + " before they were read"));
        }
        offsets.move(from, from.at(beginning), List.of(), notice);
        seek(from.at(beginning));
    }

    private void seek(Offset offset) {
        consumer.seek(offset.partition(), offset.next());
        consumer.resume(List.of(offset.partition()));
        positions.put(offset.partition(), offset);
    }

    /** The group is told for the sake of tools that watch its lag, so a failure to tell it is ignored. */
    private void reached(Offset offset) {
        positions.put(offset.partition(), offset);
        consumer.commitAsync(
                Map.of(offset.partition(), new OffsetAndMetadata(offset.next(), UsageOffsets.COPY)),
                (sent, failure) -> {});
    }

    /** A poll fails on a partition that has no position, so each gets one that is never read from. */
    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        consumer.pause(partitions);
        partitions.forEach(partition -> consumer.seek(partition, 0));
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        partitions.forEach(positions::remove);
    }

    @Override
    public void close() {
        closed = true;
        synchronized (this) {
            consumer.close(CloseOptions.timeout(UsageOffsets.TIMEOUT));
        }
    }

    private static Envelope envelopeOf(ConsumerRecord<byte[], byte[]> record) {
        byte[] value = requireNonNullElse(record.value(), new byte[0]);
        Map<String, String> attributes = new HashMap<>();
        boolean structured = false;
        for (Header header : record.headers()) {
            byte[] bytes = requireNonNullElse(header.value(), new byte[0]);
            String text = new String(bytes, UTF_8);
            // Replacing bytes that are not UTF-8 would bill another account than the sender meant.
            if (header.key().equals(HEADER_PREFIX + "subject") && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
                throw RefusedException.invalid("subject", "must be UTF-8");
            }
            if (header.key().startsWith(HEADER_PREFIX)) {
                attributes.put(header.key().substring(HEADER_PREFIX.length()), text);
            }
            structured |= header.key().equals("content-type") && Envelope.isStructured(text);
        }
        return structured || attributes.isEmpty()
                ? Envelope.structured(JsonSlice.of(value))
                : Envelope.binary(attributes, value);
    }
}
