package creditledger.command.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.web.JsonSlice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ConsumerRecordRecoverer;

/** The Kafka binding of CloudEvents. Offsets are committed when it returns, which is after the ledger's commit. */
final class KafkaUsage implements BatchMessageListener<byte[], byte[]> {
    private static final String HEADER_PREFIX = "ce_";
    private static final Caller SENDER = new Caller("kafka", Set.of(Scope.SETTLE), null, false);

    private final UsageIntake intake;
    private final ConsumerRecordRecoverer deadLetters;

    KafkaUsage(UsageIntake intake, ConsumerRecordRecoverer deadLetters) {
        this.intake = intake;
        this.deadLetters = deadLetters;
    }

    @Override
    public void onMessage(List<ConsumerRecord<byte[], byte[]>> records) {
        List<UsageResult> results = intake.accept(
                SENDER,
                records.stream()
                        .<Supplier<Envelope>>map(record -> () -> envelopeOf(record))
                        .toList());
        for (int i = 0; i < records.size(); i++) {
            UsageResult result = results.get(i);
            if (result.code() != null) {
                deadLetters.accept(
                        records.get(i),
                        new IllegalArgumentException(result.code().code() + ": " + result.detail()));
            }
        }
    }

    private static Envelope envelopeOf(ConsumerRecord<byte[], byte[]> record) {
        byte[] value = requireNonNullElse(record.value(), new byte[0]);
        Map<String, String> attributes = new HashMap<>();
        boolean structured = false;
        for (Header header : record.headers()) {
            String text = new String(requireNonNullElse(header.value(), new byte[0]), UTF_8);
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
