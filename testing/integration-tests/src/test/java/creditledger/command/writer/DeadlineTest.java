package creditledger.command.writer;

import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.event.EntryType.RESERVATION_EXPIRED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.newKey;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.api.command.GrantCredits;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeadlineTest extends OnOneNode {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Test
    void aDeadlineOutlivesTheNodeThatSetIt() {
        try (TestNode gone = new TestNode(database.pool)) {
            gone.writer.decideAll(List.of(grant("pay", 10, at(120)), authorize("job", 7, 60)));
        }
        node.startWakeUps();

        database.setTime(at(60));
        await().atMost(PATIENCE).until(() -> node.head(ACCOUNT).event().type() == RESERVATION_EXPIRED);
        database.setTime(at(120));
        await().atMost(PATIENCE).until(() -> node.head(ACCOUNT).event().type() == GRANT_EXPIRED);
        assertThat(database.count("ledger.wake_up")).isZero();
    }

    @Test
    void laterHoldsAndCapturesDoNotWriteTheWakeUp() {
        node.writer.decideAll(List.of(grant("pay", 10), authorize("first", 1, 60)));
        String untouched = wakeUp("xmin || ' ' || xmax");
        node.record(capture("first"));
        node.record(authorize("second", 1, 90));
        assertThat(wakeUp("xmin || ' ' || xmax")).isEqualTo(untouched);

        node.record(authorize("sooner", 1, 30));
        assertThat(wakeUp("due_at - now()")).isEqualTo("00:00:30");
    }

    @Test
    void anEarlyWakeUpMovesItselfToTheNextDeadline() {
        node.writer.decideAll(
                List.of(grant("pay", 10), authorize("first", 1, 60), authorize("second", 1, 90), capture("first")));
        database.setTime(at(60));
        node.startWakeUps();

        await().atMost(PATIENCE).until(() -> wakeUp("due_at - now()").equals("00:00:30"));
        assertThat(node.head(ACCOUNT).sequence()).isEqualTo(4);
    }

    @Test
    void aMassExpiryCommitsInPiecesBeforeTheCommandThatFoundIt() {
        node.record(grant("pay", 2_500));
        node.recordAll(2_500, i -> authorize("job-" + i, 1, 60));
        database.setTime(at(60));

        assertThat(node.record(charge("all", 2_500)).sequence()).isEqualTo(5_002);
        assertThat(database.sql.queryForList(
                        "select count(*) from ledger.event where sequence > 2501 group by xmin::text", Long.class))
                .containsExactlyInAnyOrder(1_000L, 1_000L, 501L);
    }

    @Test
    void manyAccountsAreWokenInSmallCommitsPastOneThatFails() {
        node.record(grant("damaged", 1, at(30)));
        node.recordAll(450, i -> new GrantCredits("other-" + i, newKey(), "pay", 1, at(60), 0, Category.PAID, null));
        database.sql.execute("alter table ledger.event add check (account <> '" + ACCOUNT + "') not valid");
        database.setTime(at(60));

        node.startWakeUps();

        await().atMost(PATIENCE).until(() -> database.count("ledger.wake_up") == 1);
        assertThat(database.sql.queryForList(
                        "select count(*) from ledger.event where sequence = 2 group by xmin::text", Long.class))
                .allMatch(accounts -> accounts <= 200);
    }

    @Test
    void yearsOfMissedRenewalsCommitInPiecesBeforeTheCommandThatFoundThem() {
        node.record(allowance("plan", 10, Allowance.Period.DAY).start());
        database.setTime(at(1_200 * 86_400L));

        assertThat(node.record(charge("all", 10)).balance().granted()).isEqualTo(1_201 * 10);

        assertThat(database.sql.queryForList(
                        "select count(*) from ledger.event where sequence > 2 group by xmin::text", Long.class))
                .containsExactlyInAnyOrder(1_000L, 1_000L, 401L);
    }

    private String wakeUp(String expression) {
        return database.sql.queryForObject("select (" + expression + ")::text from ledger.wake_up", String.class);
    }
}
