package creditledger.query.projection;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.store.Appender;
import creditledger.store.CommitSignal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The heartbeat is a day here, so only a wake-up can bring a turn. */
class PageScheduleTest {
    private static final DataSource STORE = Postgres.migrated("ledger");

    private final PageSchedule schedule = new PageSchedule(Duration.ofDays(1));

    @BeforeEach
    void takeTheFirstTurn() throws InterruptedException {
        assertThat(schedule.awaitTurn(0)).isTrue();
        assertThat(schedule.awaitTurn(0)).isFalse();
    }

    @Test
    void aWaitingReaderBringsTheNextTurnAtOnce() throws InterruptedException {
        schedule.hurry();

        assertThat(schedule.awaitTurn(0)).isTrue();
    }

    @Test
    void aCommitInThisProcessBringsTheNextTurnAtOnce() throws InterruptedException {
        try (CommitSignal commits = new CommitSignal(STORE)) {
            commits.subscribe(schedule::committed);

            new Appender(STORE, commits)
                    .append(
                            Instant.now(),
                            List.of(new History("near").grant("pay", 1, null).take()));

            assertThat(schedule.awaitTurn(0)).isTrue();
        }
    }

    @Test
    void aCommitInAnotherProcessIsProjectedWithoutAHeartbeatOrAReader() {
        try (QueryNode node = new QueryNode(STORE, Postgres.migrated("query"), schedule);
                CommitSignal elsewhere = new CommitSignal(STORE)) {
            for (String account : List.of("far", "farther")) {
                new Appender(STORE, elsewhere)
                        .append(
                                Instant.now(),
                                List.of(new History(account)
                                        .grant("pay", 1, null)
                                        .take()));
                node.awaitCaughtUp();
            }

            assertThat(node.column("select account from reporting.account_balance"))
                    .contains("far", "farther");
        }
    }
}
