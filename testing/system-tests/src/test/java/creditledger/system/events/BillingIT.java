package creditledger.system.events;

import static creditledger.system.events.EventLedger.DATABASE;
import static creditledger.system.events.EventLedger.NODE;
import static creditledger.system.events.Usage.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Json;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** Every finished job is billed once and every payment can be taken back, however the requests reach the ledger. */
class BillingIT {
    private static final JsonNode PRICE = Json.object("amount", 999, "currency", "EUR");
    private static final String RELEASE = "reservations/job/release";
    private static final String CHARGEBACK = "grants/pay/chargeback";

    private final Subscriber alerts =
            new Subscriber(NODE.client(), delivery -> 200, "balance.low", "balance.depleted", "balance.recovered");

    /** The node may be restarted between a case's two halves. */
    private record Case(String name, Consumer<Story> before, Consumer<Story> after) {}

    private final List<Case> cases = List.of(
            new Case(
                    "a completion after a failure bills the job",
                    story -> story.grant("pay", 100).hold("job", 10).report("failed", "job", 60),
                    story -> story.report("completed", "job", 30, "amount", 7).expect("available", 93)),
            new Case(
                    "an older failure that arrives after the completion refunds nothing",
                    story -> story.grant("pay", 100).hold("job", 10).report("completed", "job", 30, "amount", 7),
                    story -> story.report("failed", "job", 60).expect("available", 93)),
            new Case(
                    "a job that outlives its hold is billed on arrival, and once",
                    story -> story.grant("pay", 100).hold("job", 10, "ttl_seconds", 1),
                    story -> story.await("reserved", 0)
                            .report("completed", "job", 1)
                            .report("completed", "job", 0)
                            .declined(409, "operation_exists", "charges", "operation_id", "job", "amount", 10)
                            .expect("available", 90)),
            new Case(
                    "the first attempt's late release leaves the second hold",
                    story -> story.grant("pay", 100)
                            .hold("job", 10)
                            .write(RELEASE)
                            .hold("job", 10),
                    story -> story.declined(409, "reservation_superseded", RELEASE, "reservation_sequence", 2)
                            .report("failed", "job", 0, "reservation_sequence", 2)
                            .expect("reserved", 10)
                            .write(RELEASE, "reservation_sequence", 4)
                            .expect("available", 100)),
            new Case(
                    "a half refund takes held credits as they come back",
                    story -> story.grant("pay", 1_000).hold("job", 800).write("grants/pay/revoke", "amount", 500),
                    story -> story.write(RELEASE).expect("available", 500)),
            new Case(
                    "the next grant repays what was spent of a disputed payment",
                    story -> story.grant("pay", 1_000).charge("job", 50).write(CHARGEBACK),
                    story -> story.declined(409, "chargeback_exceeds_grant", CHARGEBACK, "amount", 1)
                            .grant("next", 100)
                            .expect("available", 50)
                            .expect("revoked", 1_000)),
            new Case(
                    "a priced grant that has expired can be disputed",
                    story -> story.grant(
                            "pay",
                            100,
                            "price",
                            PRICE,
                            "expires_at",
                            Instant.now().plusSeconds(3).toString()),
                    story -> story.await("expired", 100)
                            .write(CHARGEBACK)
                            .declined(409, "grant_ended", "grants/pay/extend", "expires_at", null)
                            .expect("revoked", 0)
                            .expect("debt", 0)),
            new Case(
                    "a hold and its release raise no alert",
                    story -> {
                        story.account()
                                .write("threshold", Json.object("threshold", 20))
                                .expect(200);
                        story.grant("pay", 30).hold("job", 15);
                    },
                    story -> {
                        Account account =
                                story.write(RELEASE).charge("call", 11).account();
                        assertThat(alerts.await(account, 1).get(0))
                                .isEqualTo(account.balance().number("sequence") + " balance.low");
                    }),
            new Case(
                    "a frozen account draws nothing, and one with a limit borrows",
                    story -> story.grant("pay", 10)
                            .write("grants/pay/extend", "expires_at", "2999-01-01T00:00:00Z")
                            .write("credit-limit", "amount", 5)
                            .write("freeze"),
                    story -> story.declined(409, "account_frozen", "charges", "operation_id", "job", "amount", 1)
                            .report("charged", "free", 0, "amount", 3)
                            .write("unfreeze")
                            .declined(402, "insufficient_credits", "charges", "operation_id", "job", "amount", 16)
                            .charge("job", 16, "overage", "up_to_available")
                            .expect("captured", 15)
                            .expect("debt", 5)));

    @AfterEach
    void unsubscribe() {
        alerts.close();
    }

    @TestFactory
    Stream<DynamicTest> oneAtATime() {
        return play(false);
    }

    @TestFactory
    Stream<DynamicTest> inBatches() {
        return play(true);
    }

    private Stream<DynamicTest> play(boolean inBatches) {
        return cases.stream().map(each -> ending(each, begin(each, inBatches)));
    }

    @TestFactory
    Stream<DynamicTest> acrossARestartFromASnapshot() throws SQLException {
        Story old = new Story(NODE.client().newAccount(), false);
        old.grant("pay", 100)
                .charge("call", 10)
                .hold("job", 40)
                .write("grants/pay/revoke")
                .write(RELEASE);
        takeSnapshot(old.account());
        List<DynamicTest> endings = cases.stream()
                .map(each -> {
                    Story story = begin(each, false);
                    takeSnapshot(story.account());
                    return ending(each, story);
                })
                .toList();

        NODE.stop();
        // A released version kept no losses, and the 40 credits that the release forfeited are among them.
        List<String> changed = DATABASE.column("""
                update ledger.snapshot set state = (state::jsonb - 'losses')::text
                where account = ? and state like '%"losses"%' returning account""", old.account().id());
        NODE.restart();

        assertThat(changed).hasSize(1);
        return Stream.concat(
                endings.stream(),
                Stream.of(DynamicTest.dynamicTest(
                        "a chargeback's default leaves out what was forfeited before a snapshot that lacks it",
                        () -> old.write(CHARGEBACK)
                                .expect("revoked", 100)
                                .expect("debt", 10)
                                .assertSettled())));
    }

    private static Story begin(Case each, boolean inBatches) {
        Story story = new Story(NODE.client().newAccount(), inBatches);
        each.before().accept(story);
        return story;
    }

    private static DynamicTest ending(Case each, Story story) {
        return DynamicTest.dynamicTest(each.name(), () -> {
            each.after().accept(story);
            story.assertSettled();
        });
    }

    /** Declines are entries too, and enough entries bring a snapshot. */
    private static void takeSnapshot(Account account) {
        JsonNode tooMuch = Json.object("operation_id", "big", "amount", 9_999);
        account.client()
                .batch(IntStream.range(0, 1_000)
                        .mapToObj(i -> account.item("charges", "big-" + i, tooMuch))
                        .toList())
                .expect(200);
        eventually()
                .until(() -> DATABASE.number(
                                "select count(*) from ledger.snapshot where sequence > 1000 and account = ?",
                                account.id())
                        == 1);
    }
}
