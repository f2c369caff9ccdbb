package creditledger.command.writer;

import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.release;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.SetCreditLimit;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent.CommandDeclined;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AtomicBatchTest extends OnOneNode {
    @Test
    void theItemsAreStoredInOneCommitAndTheFeedShowsThemAsOneStep() {
        node.writer.decideAll(List.of(grant("old", 5, at(10)), grant("pay", 10)));
        database.setTime(at(10));

        assertThat(send(node, authorize("job", 7), capture("job"), grant("bonus", 1)))
                .containsExactly("reserved", "captured", "granted");

        assertThat(database.count("(select distinct xmin::text from ledger.event where sequence > 3) commits"))
                .isOne();
        assertThat(new Feed(database.pool).after(FeedPosition.START, 10).items())
                .extracting(FeedItem::stepSize)
                .containsExactly(1, 1, 1, 0, 0, 3);
    }

    @Test
    void aDeclineIsRememberedAgainstTheAccountAsItWasAndTheOtherKeysStayUnused() {
        node.writer.decideAll(List.of(grant("pay", 10), new SetCreditLimit(ACCOUNT, newKey(), 2)));
        AccountCommand[] items = {charge("a", 7), charge("b", 7), grant("bonus", 1)};

        assertThat(send(node, items)).containsExactly("not_applied", "insufficient_credits", "not_applied");

        Entry decline = node.head(ACCOUNT);
        assertThat(decline.sequence()).isEqualTo(3);
        assertThat(decline.balance().available()).isEqualTo(10);
        assertThat(((CommandDeclined) decline.event()).drawable()).isEqualTo(12);
        node.record(grant("more", 100));
        assertThat(send(node, items)).containsExactly("not_applied", "replayed insufficient_credits", "not_applied");
        assertThat(send(node, items[0], items[2])).containsExactly("charged", "granted");
    }

    @Test
    void aRefusalThatIsNotRememberedLeavesNothing() {
        node.record(grant("pay", 10));

        assertThat(send(node, authorize("job", 7), release("nothing")))
                .containsExactly("not_applied", "operation_not_found");

        assertThat(node.record(authorize("job", 10)).sequence()).isEqualTo(2);
    }

    @Test
    void anItemWhoseKeyHasAnEntryGetsItsReplayWhateverBecomesOfTheBatch() {
        GrantCredits paid = grant("pay", 10);
        node.record(paid);
        AccountCommand reused =
                new GrantCredits(ACCOUNT, paid.origin(), "pay", 11, null, paid.priority(), paid.category(), null);

        assertThat(send(node, charge("a", 1), charge("big", 99), paid))
                .containsExactly("not_applied", "insufficient_credits", "replayed granted");
        assertThat(send(node, charge("a", 1), reused)).containsExactly("not_applied", "idempotency_key_reused");
        assertThat(send(node, paid, charge("a", 1))).containsExactly("replayed granted", "charged");
    }

    @Test
    void anItemThatIsSentTwiceInAStoppedBatchIsNotReplayedFromItself() {
        GrantCredits twice = grant("pay", 10);

        assertThat(send(node, twice, twice, charge("big", 99)))
                .containsExactly("not_applied", "not_applied", "insufficient_credits");
    }

    @Test
    void anUndoKeepsWhatWasDueAndWhatOtherRequestsDidInTheSameCommit() throws Exception {
        node.writer.decideAll(List.of(grant("pay", 10), authorize("job", 1), grant("old", 5, at(10))));
        database.setTime(at(10));
        List<CompletableFuture<List<Decision>>> sent;
        try (Connection blocker = database.pool.getConnection();
                Statement lock = blocker.createStatement()) {
            lock.execute("begin; lock table ledger.event");
            sent = List.of(
                    node.writer.submit(List.of(charge("first", 1))),
                    node.writer.submit(List.of(authorize("second", 2))),
                    node.writer.submitAtomically(List.of(capture("second"), capture("job"), charge("big", 99)), false),
                    node.writer.submit(List.of(capture("second"), release("job"))));
            lock.execute("commit");
        }

        assertThat(sent.stream().flatMap(decisions -> outcomes(decisions.join()).stream()))
                .containsExactly(
                        "charged",
                        "reserved",
                        "not_applied",
                        "not_applied",
                        "insufficient_credits",
                        "captured",
                        "released");
        assertThat(node.head(ACCOUNT).balance().available()).isEqualTo(7);
        assertThat(node.head(ACCOUNT).balance().expired()).isEqualTo(5);
    }

    @Test
    void racingBatchesOnTwoNodesAreNeverSplitOrInterleaved() {
        node.record(grant("pay", 1_500));
        try (TestNode other = new TestNode(database.pool)) {
            List<CompletableFuture<List<Decision>>> sent = IntStream.range(0, 4)
                    .mapToObj(batch -> (batch % 2 == 0 ? node : other)
                            .writer.submitAtomically(
                                    IntStream.range(0, 700)
                                            .mapToObj(item -> charge(batch + "-" + item, 1))
                                            .toList(),
                                    false))
                    .toList();

            assertThat(sent)
                    .extracting(decisions -> Collections.frequency(outcomes(decisions.join()), "charged"))
                    .containsExactlyInAnyOrder(700, 700, 0, 0);
        }
        assertThat(database.sql.queryForList(
                        "select sequence from ledger.event where step_size = 700 order by 1", Long.class))
                .containsExactly(701L, 1_401L);
        assertThat(node.head(ACCOUNT).sequence()).isEqualTo(1_403);
        assertThat(node.head(ACCOUNT).balance().available()).isEqualTo(100);
    }

    @Test
    void aConnectionLostJustAfterTheCommitMakesOneChangeOrOneDecline() {
        try (TestNode unlucky = new TestNode(database.losingTheAnswerToTheFirstAppend())) {
            assertThat(send(unlucky, grant("pay", 10), charge("job", 4)))
                    .containsExactly("replayed granted", "replayed charged");
        }
        try (TestNode unlucky = new TestNode(database.losingTheAnswerToTheFirstAppend())) {
            assertThat(send(unlucky, charge("a", 4), charge("b", 4)))
                    .containsExactly("not_applied", "replayed insufficient_credits");
        }
        assertThat(node.head(ACCOUNT).sequence()).isEqualTo(3);
    }

    @Test
    void afterALostConnectionARefusalThatLeavesNoEntryDoesNotSayThatNothingWasApplied() {
        GrantCredits paid = grant("pay", 10);
        node.record(paid);
        try (TestNode unlucky = new TestNode(database.losingTheAnswerToTheFirstAppend())) {
            assertThat(send(unlucky, paid, charge("a", 1), release("nothing")))
                    .containsExactly("replayed granted", "unavailable", "unavailable");
        }
    }

    @Test
    void anItemThatTheDatabaseRefusesFailsItsWholeBatch() {
        database.sql.execute("alter table ledger.event add check (payload not like '%poison%')");

        assertThat(send(node, grant("pay", 10), charge("a", 1), charge("poison", 1)))
                .containsOnly("internal_error");

        assertThat(node.record(grant("pay", 10)).sequence()).isOne();
    }

    @Test
    void aBatchThatIsTooHeavyForOneCommitIsStopped() {
        node.recordAll(1_000, i -> grant("g" + i, 1));
        AccountCommand[] items = IntStream.range(0, 100)
                .boxed()
                .flatMap(i -> Stream.<AccountCommand>of(authorize("job-" + i, 1_000), release("job-" + i)))
                .toArray(AccountCommand[]::new);

        assertThat(send(node, items)).containsOnly("not_applied", "too_large").containsOnlyOnce("too_large");

        assertThat(node.head(ACCOUNT).sequence()).isEqualTo(1_000);
    }

    private static List<String> send(TestNode node, AccountCommand... items) {
        return outcomes(node.writer.submitAtomically(List.of(items), false).join());
    }

    private static List<String> outcomes(List<Decision> decisions) {
        return decisions.stream()
                .map(decision -> decision instanceof Decision.Recorded recorded
                        ? outcome(recorded.entry())
                        : decision instanceof Decision.Replayed replayed
                                ? "replayed " + outcome(replayed.entry())
                                : ((Decision.Refused) decision).code().code())
                .toList();
    }

    private static String outcome(Entry entry) {
        return entry.event() instanceof CommandDeclined decline
                ? decline.code().code()
                : entry.event().type().code();
    }
}
