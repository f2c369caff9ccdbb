package creditledger.command.lane;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.ExpireCredits;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Limits;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LaneQueueTest {
    private final LaneQueue queue = new LaneQueue(1);

    @Test
    void anIdleAccountAdmitsAWholeBatchEvenWhenManyCallersWait() {
        assertThat(queue.offer(submission("idle", Limits.BATCH_ITEMS), true)).isNull();
        assertThat(queue.offer(submission("idle", 1), true).code()).isEqualTo(Refusal.ACCOUNT_BUSY);
    }

    @Test
    void aHotAccountIsRefusedWhileOthersAreAdmitted() {
        for (int i = 0; i < LaneQueue.ACCOUNT_REQUESTS; i++) {
            assertThat(queue.offer(submission("hot", 1), false)).isNull();
        }
        assertThat(queue.offer(submission("hot", 1), false).code()).isEqualTo(Refusal.ACCOUNT_BUSY);
        assertThat(queue.offer(submission("quiet", 1), false)).isNull();
    }

    @Test
    void anAccountsItemsAreAdmittedOrRefusedTogether() {
        queue.offer(submission("hot", LaneQueue.ACCOUNT_JOBS - 1), false);
        assertThat(queue.offer(submission("hot", 2), false).code()).isEqualTo(Refusal.ACCOUNT_BUSY);
        assertThat(queue.offer(submission("hot", 1), false)).isNull();
    }

    @Test
    void theWholeQueueIsBounded() {
        for (int i = 0; i < 2 * LaneQueue.CROWDED_JOBS / 1_000; i++) {
            assertThat(queue.offer(submission("tenant-" + i, 1_000), false)).isNull();
        }
        assertThat(queue.offer(submission("late", 1), false).code()).isEqualTo(Refusal.UNAVAILABLE);
    }

    @Test
    void aQuietAccountIsInTheNextBatchHoweverLongAHotOnesQueueIs() throws Exception {
        queue.offer(submission("hot", 5_000), false);
        queue.offer(submission("quiet", 1), false);

        assertThat(queue.take()).map(Share::account).containsExactly("hot", "quiet");
    }

    @Test
    void unfinishedJobsStayAtTheFrontOfTheirAccount() throws Exception {
        Submission three = submission("acme", 3);
        queue.offer(three, false);
        List<Share> batch = queue.take();
        three.jobs().get(0).finish(Lanes.FAILED);
        queue.settle(batch);

        assertThat(queue.take().get(0).jobs()).isEqualTo(three.jobs().subList(1, 3));
    }

    @Test
    void aJobIsAnsweredOnlyByTheLaneThatFinishedIt() throws Exception {
        Submission two = submission("acme", 2);
        queue.offer(two, false);
        List<Share> first = queue.take();
        two.jobs().get(0).finish(Lanes.FAILED);
        List<Job> finishedFirst = queue.settle(first);
        List<Share> second = queue.take();
        two.jobs().get(1).finish(Lanes.FAILED);

        assertThat(queue.settle(second)).containsExactly(two.jobs().get(1));
        assertThat(finishedFirst).containsExactly(two.jobs().get(0));
    }

    @Test
    void aSecondLaneNeverGetsAnAccountThatTheFirstHas() throws Exception {
        LaneQueue shared = new LaneQueue(2);
        shared.offer(submission("hot", 5_000), false);
        assertThat(shared.take()).map(Share::account).containsExactly("hot");

        shared.offer(submission("hot", 1), false);
        shared.offer(submission("other", LaneQueue.JOBS_WORTH_ANOTHER_LANE), false);
        assertThat(shared.take()).map(Share::account).containsExactly("other");
    }

    @Test
    void noCallerSharesAWakeUpsBatchOrWaitsForItsLane() throws Exception {
        LaneQueue shared = new LaneQueue(2);
        Submission wakeUp = new Submission("large");
        wakeUp.add(new Task.WakeUp(), decision -> {});
        shared.offer(wakeUp, false);
        shared.offer(submission("quiet", 1), false);

        assertThat(shared.take()).map(Share::account).containsExactly("large");
        assertThat(shared.take()).map(Share::account).containsExactly("quiet");
    }

    @Test
    void aBatchAnswersOnlySomeOfAFloodingAccountsRequests() throws Exception {
        IntStream.range(0, LaneQueue.ACCOUNT_REQUESTS).forEach(i -> queue.offer(submission("hot", 1), false));

        assertThat(queue.take().get(0).jobs()).hasSize(LaneQueue.SHARE_REQUESTS);
    }

    private static Submission submission(String account, int jobs) {
        Submission submission = new Submission(account);
        IntStream.range(0, jobs).forEach(i -> submission.add(Task.of(new ExpireCredits(account)), decision -> {}));
        return submission;
    }
}
