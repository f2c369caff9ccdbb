package creditledger.query.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.overview.Overview.AccountActivity;
import creditledger.query.overview.Overview.Activity;
import creditledger.query.table.QueryDatabase;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class OverviewsTest {
    private static final QueryNode NODE = new QueryNode(Postgres.migrated("ledger"), Postgres.migrated("query"));
    private static final Instant NOW = History.timeOf(41);

    /** Twelve accounts, of which number n spends n. Then one that spends 100 every two seconds until now. */
    @BeforeAll
    static void spend() {
        for (int n = 1; n <= 12; n++) {
            NODE.append(new History("small-" + n)
                    .grant("pay", 20, null)
                    .reserve("job", "pay", n)
                    .capture("job", "pay"));
        }
        History busy = new History("busy").grant("pay", 2_000, null);
        IntStream.range(0, 20).forEach(n -> busy.reserve("job-" + n, "pay", 100).capture("job-" + n, "pay"));
        NODE.append(busy);
        NODE.awaitCaughtUp();
    }

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @Test
    void itAddsUpThePeriodAndRanksTenSpenders() {
        Overview overview = overview(Duration.ofDays(30), 1_000, NOW);

        assertThat(overview.shortened()).isFalse();
        assertThat(overview.steps())
                .hasSize(30)
                .last()
                .isEqualTo(new Overview.OverviewStep(History.START, overview.total()));
        assertThat(overview.total())
                .isEqualTo(new Activity(77, 0, BigInteger.valueOf(2_240), BigInteger.valueOf(2_078), BigInteger.ZERO));
        assertThat(overview.topSpenders())
                .extracting(
                        AccountActivity::account,
                        leader -> leader.activity().captured().longValue())
                .hasSize(10)
                .startsWith(tuple("busy", 2_000L), tuple("small-12", 12L))
                .endsWith(tuple("small-4", 4L));
        assertThat(overview.mostDeclined()).isEmpty();
    }

    @Test
    void aPeriodWithTooManyEntriesIsShortenedAndSaysSo() {
        Overview overview = overview(Duration.ofDays(30), 10, NOW);

        assertThat(overview.shortened()).isTrue();
        assertThat(overview.from()).isEqualTo(History.timeOf(32));
        assertThat(overview.total().entries()).isEqualTo(10);
        assertThat(overview.total().captured()).isEqualTo(500);
    }

    @Test
    void entriesFromBeforeThePeriodNeitherCountNorShortenIt() {
        Overview overview = overview(Duration.ofHours(1), 10, NOW.plus(Duration.ofHours(2)));

        assertThat(overview.shortened()).isFalse();
        assertThat(overview.steps()).hasSize(60);
        assertThat(overview.total()).isEqualTo(Activity.NONE);
    }

    private static Overview overview(Duration length, int mostEntries, Instant now) {
        return NODE.get(QueryDatabase.class)
                .read(QueryNode.PATIENCE, () -> NODE.get(Overviews.class).ofLast(length, mostEntries, now));
    }
}
