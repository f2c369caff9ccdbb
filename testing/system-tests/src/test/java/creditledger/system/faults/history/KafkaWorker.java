package creditledger.system.faults.history;

import creditledger.harness.Unchecked;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.rig.Broker;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** A worker that reports what its jobs cost through the usage topic. Its part ends with the broker's acknowledgement. */
final class KafkaWorker implements AutoCloseable {
    private final History history;
    private final KafkaProducer<String, String> producer;
    private final AtomicInteger acknowledged = new AtomicInteger();

    KafkaWorker(History history, Broker broker) {
        this.history = history;
        this.producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", broker.address), new StringSerializer(), new StringSerializer());
    }

    /** Every third event is sent twice, as a worker does that has crashed. */
    void round() {
        int job = acknowledged.get();
        String account = Workload.SHARED_ACCOUNTS.get(job % Workload.SHARED_ACCOUNTS.size());
        Command event = Command.usage(Kind.USAGE_OVER_KAFKA, "charged", account, "k-" + job, 1);
        for (int copies = job % 3 == 0 ? 2 : 1; copies > 0; copies--) {
            Unchecked.get(() -> producer.send(new ProducerRecord<>(
                            Broker.USAGE, account, event.asCloudEvent().toString()))
                    .get());
            history.told(event, Reply.USAGE_TAKEN);
        }
        acknowledged.incrementAndGet();
    }

    int acknowledged() {
        return acknowledged.get();
    }

    @Override
    public void close() {
        producer.close();
    }
}
