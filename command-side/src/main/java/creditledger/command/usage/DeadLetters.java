package creditledger.command.usage;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.store.background.Leases;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.ConsumerRecordRecoverer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.util.StringUtils;

/** Usage records that were set aside. They go through a table, so that billing never waits for the dead-letter topic. */
final class DeadLetters {

    private static final Duration LEASE = Duration.ofSeconds(15);
    private static final int LONGEST_REASON = 1_000;

    private final JdbcClient sql;
    private final Leases leases;
    private final ConsumerRecordRecoverer topic;

    record DeadLetter(ConsumerRecord<byte[], byte[]> record, String reason) {}

    private record Unsent(long id, DeadLetter letter) {}

    DeadLetters(DataSource database, Leases leases, ConsumerRecordRecoverer topic) {
        this.sql = JdbcClient.create(database);
        this.leases = leases;
        this.topic = topic;
    }

    /** Joins the caller's transaction. The reason may quote the record, so it is made fit for a column of text. */
    void keep(DeadLetter letter) {
        ConsumerRecord<byte[], byte[]> record = letter.record();
        Header[] headers = record.headers().toArray();
        String reason = StringUtils.truncate(letter.reason(), LONGEST_REASON).replaceAll("[\\p{Cc}\\p{Cs}]", "?");
        sql.sql("""
                        insert into ledger.dead_letter
                            (topic, partition, record_offset, timestamp_ms, reason, key, value, header_names, header_values)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(record.topic(), record.partition(), record.offset(), record.timestamp(), reason)
                .param(record.key())
                .param(record.value())
                .param(Stream.of(headers)
                        .map(header -> header.key().getBytes(UTF_8))
                        .toArray(byte[][]::new))
                .param(Stream.of(headers).map(Header::value).toArray(byte[][]::new))
                .update();
    }

    @Scheduled(fixedDelay = 1_000)
    void forward() {
        for (var next = oldest();
                next.isPresent() && leases.claim("dead-letters", LEASE).isPresent();
                next = oldest()) {
            sql.sql(
                            send(next.get().letter())
                                    ? "delete from ledger.dead_letter where id = ?"
                                    : "update ledger.dead_letter set refused = true where id = ?")
                    .param(next.get().id())
                    .update();
        }
    }

    /** Returns false if the topic refused the record, as it does one that is too large, and took the reason alone. */
    private boolean send(DeadLetter letter) {
        ConsumerRecord<byte[], byte[]> record = letter.record();
        try {
            topic.accept(record, new IllegalArgumentException(letter.reason()));
            return true;
        } catch (RuntimeException e) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            if (cause instanceof RetriableException || cause instanceof TimeoutException) {
                throw e;
            }
            byte[] key = (record.partition() + "@" + record.offset()).getBytes(UTF_8);
            topic.accept(
                    new ConsumerRecord<>(record.topic(), record.partition(), record.offset(), key, new byte[0]),
                    new IllegalArgumentException(letter.reason() + ". The record is in the table ledger.dead_letter"));
            return false;
        }
    }

    private Optional<Unsent> oldest() {
        return sql.sql("select * from ledger.dead_letter where not refused order by id limit 1")
                .query((row, number) ->
                        new Unsent(row.getLong("id"), new DeadLetter(recordOf(row), row.getString("reason"))))
                .optional();
    }

    private static ConsumerRecord<byte[], byte[]> recordOf(ResultSet row) throws SQLException {
        byte[][] names = (byte[][]) row.getArray("header_names").getArray();
        byte[][] values = (byte[][]) row.getArray("header_values").getArray();
        RecordHeaders headers = new RecordHeaders();
        for (int i = 0; i < names.length; i++) {
            headers.add(new String(names[i], UTF_8), values[i]);
        }
        return new ConsumerRecord<>(
                row.getString("topic"),
                row.getInt("partition"),
                row.getLong("record_offset"),
                row.getLong("timestamp_ms"),
                TimestampType.CREATE_TIME,
                ConsumerRecord.NULL_SIZE,
                ConsumerRecord.NULL_SIZE,
                row.getBytes("key"),
                row.getBytes("value"),
                headers,
                Optional.empty());
    }
}
