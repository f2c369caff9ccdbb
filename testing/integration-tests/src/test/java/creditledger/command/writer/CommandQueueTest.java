package creditledger.command.writer;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.ExpireCredits;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Limits;
import creditledger.command.writer.CommandQueue.AccountBatch;
import creditledger.command.writer.QueuedCommand.Group;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CommandQueueTest {
    private final CommandQueue queue = new CommandQueue(new WriterSettings(1, null));

    @Test
    void anIdleAccountAdmitsAWholeBatchEvenWhenManyCallersWait() {
        assertThat(queue.offer(group("idle", Limits.BATCH_ITEMS), true)).isNull();
        assertThat(queue.offer(group("idle", 1), true).code()).isEqualTo(Refusal.ACCOUNT_BUSY);
    }

    @Test
    void aHotAccountIsRefusedWhileOthersAreAdmitted() {
        for (int i = 0; i < CommandQueue.ACCOUNT_REQUESTS; i++) {
            assertThat(queue.offer(group("hot", 1), false)).isNull();
        }
        assertThat(queue.offer(group("hot", 1), false).code()).isEqualTo(Refusal.ACCOUNT_BUSY);
        assertThat(queue.offer(group("quiet", 1), false)).isNull();
    }

    @Test
    void anAccountsItemsAreAdmittedOrRefusedTogether() {
        queue.offer(group("hot", CommandQueue.ACCOUNT_COMMANDS - 1), false);
        assertThat(queue.offer(group("hot", 2), false).code()).isEqualTo(Refusal.ACCOUNT_BUSY);
        assertThat(queue.offer(group("hot", 1), false)).isNull();
    }

    @Test
    void theWholeQueueIsBounded() {
        for (int i = 0; i < 2 * CommandQueue.CROWDED_COMMANDS / 1_000; i++) {
            assertThat(queue.offer(group("tenant-" + i, 1_000), false)).isNull();
        }
        assertThat(queue.offer(group("late", 1), false).code()).isEqualTo(Refusal.UNAVAILABLE);
    }

    @Test
    void aQuietAccountIsInTheNextBatchHoweverLongAHotOnesQueueIs() throws Exception {
        queue.offer(group("hot", 5_000), false);
        queue.offer(group("quiet", 1), false);

        assertThat(queue.take()).map(AccountBatch::account).containsExactly("hot", "quiet");
    }

    @Test
    void unfinishedCommandsStayAtTheFrontOfTheirAccount() throws Exception {
        Group three = group("acme", 3);
        queue.offer(three, false);
        List<AccountBatch> batch = queue.take();
        three.commands().get(0).finish(QueuedCommand.FAILED);
        queue.handBack(batch);

        assertThat(queue.take().get(0).commands()).isEqualTo(three.commands().subList(1, 3));
    }

    @Test
    void aCommandIsAnsweredOnlyByTheLaneThatFinishedIt() throws Exception {
        Group two = group("acme", 2);
        queue.offer(two, false);
        List<AccountBatch> first = queue.take();
        two.commands().get(0).finish(QueuedCommand.FAILED);
        List<QueuedCommand> finishedFirst = queue.handBack(first);
        List<AccountBatch> second = queue.take();
        two.commands().get(1).finish(QueuedCommand.FAILED);

        assertThat(queue.handBack(second)).containsExactly(two.commands().get(1));
        assertThat(finishedFirst).containsExactly(two.commands().get(0));
    }

    @Test
    void aSecondLaneNeverGetsAnAccountThatTheFirstHas() throws Exception {
        CommandQueue shared = new CommandQueue(new WriterSettings(2, null));
        shared.offer(group("hot", 5_000), false);
        assertThat(shared.take()).map(AccountBatch::account).containsExactly("hot");

        shared.offer(group("hot", 1), false);
        shared.offer(group("other", CommandQueue.COMMANDS_WORTH_ANOTHER_LANE), false);
        assertThat(shared.take()).map(AccountBatch::account).containsExactly("other");
    }

    @Test
    void noCallerSharesAWakeUpsBatchOrWaitsForItsLane() throws Exception {
        CommandQueue shared = new CommandQueue(new WriterSettings(2, null));
        Group wakeUp = Group.wakeUp("large", decision -> {});
        shared.offer(wakeUp, false);
        shared.offer(group("quiet", 1), false);

        assertThat(shared.take()).map(AccountBatch::account).containsExactly("large");
        assertThat(shared.take()).map(AccountBatch::account).containsExactly("quiet");
    }

    @Test
    void aBatchAnswersOnlySomeOfAFloodingAccountsRequests() throws Exception {
        IntStream.range(0, CommandQueue.ACCOUNT_REQUESTS).forEach(i -> queue.offer(group("hot", 1), false));

        assertThat(queue.take().get(0).commands()).hasSize(CommandQueue.ACCOUNT_REQUESTS_PER_BATCH);
    }

    private static Group group(String account, int commands) {
        Group group = new Group(account, QueuedCommand.Mode.EACH);
        IntStream.range(0, commands).forEach(i -> group.add(new ExpireCredits(account), decision -> {}));
        return group;
    }
}
