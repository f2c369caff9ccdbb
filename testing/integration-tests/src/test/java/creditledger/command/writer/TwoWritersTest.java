package creditledger.command.writer;

import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.refund;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.ChargeCredits;
import creditledger.api.refusal.Refusal;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TwoWritersTest extends OnOneNode {
    private final TestNode other = new TestNode(database.pool);

    @AfterEach
    void stopOther() {
        other.close();
    }

    @Test
    void aCachedAccountCatchesUpBeforeItRefusesOrRefunds() {
        node.record(grant("pay", 10));
        other.record(authorize("job", 7));
        assertThat(node.record(capture("job", 5)).balance().available()).isEqualTo(5);

        other.record(refund("job", "first"));
        assertThat(node.record(refund("job", "second")).code()).isEqualTo(Refusal.REFUND_EXCEEDS_CAPTURE);
    }

    @Test
    void aNodeThatWroteAloneForLongStillSeesAnotherWritersEntry() {
        node.record(grant("pay", 100));
        IntStream.range(0, 20).forEach(i -> node.record(charge("job-" + i, 1)));
        other.record(authorize("theirs", 80));

        assertThat(node.record(capture("theirs", 80)).balance().captured()).isEqualTo(100);
    }

    @Test
    void anAccountThatAnotherNodeWroteLongAgoIsLookedUpAgain() {
        node.record(grant("pay", 10));
        other.record(charge("theirs", 10));
        IntStream.range(0, 20).forEach(i -> node.record(new ChargeCredits("unrelated", newKey(), "job", 1)));

        assertThat(node.record(charge("ours", 10)).code()).isEqualTo(Refusal.INSUFFICIENT_CREDITS);
    }

    @Test
    void twoNodesNeverOverspend() {
        node.record(grant("pay", 60));
        List<CompletableFuture<Long>> spenders = Stream.of(node, other)
                .map(writer -> inBackground(() -> IntStream.range(0, 50)
                        .filter(i -> writer.record(charge(UUID.randomUUID().toString(), 1))
                                        .type()
                                == CHARGED)
                        .count()))
                .toList();

        assertThat(spenders.stream().mapToLong(CompletableFuture::join).sum()).isEqualTo(60);
        assertThat(node.head(ACCOUNT).sequence()).isEqualTo(101);
    }

    @Test
    void aSlowWriterGetsItsTurnBesideAFastOne() {
        node.record(grant("pay", 1_000_000));
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Long> fast = inBackground(() -> Stream.generate(
                        () -> node.record(charge(UUID.randomUUID().toString(), 1)))
                .takeWhile(entry -> !done.get())
                .count());
        try {
            for (int round = 0; round < 5; round++) {
                other.recordAll(300, i -> charge(UUID.randomUUID().toString(), 1));
            }
        } finally {
            done.set(true);
        }

        assertThat(node.head(ACCOUNT).balance().captured()).isBetween(1_500 + fast.join(), 1_501 + fast.join());
    }

    private static <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    }
}
