package creditledger.query.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import creditledger.api.value.Limits;
import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.overview.Overview.AccountActivity;
import creditledger.query.overview.Overview.Activity;
import creditledger.query.table.QueryDatabase;
import creditledger.store.AccountAppend;
import creditledger.store.Appender;
import creditledger.store.EntryReader;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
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
        Overview overview = overview(Duration.ofDays(30), NOW);

        assertThat(overview.steps())
                .hasSize(30)
                .last()
                .isEqualTo(new Overview.OverviewStep(NOW.minus(Duration.ofDays(1)), overview.total()));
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
    void thePeriodStartsExactlySoLongAgoForTheStepsAndTheLeadersAlike() {
        Overview overview = overview(Duration.ofHours(24), History.timeOf(32).plus(Duration.ofHours(24)));

        Activity since = new Activity(10, 0, BigInteger.ZERO, BigInteger.valueOf(500), BigInteger.ZERO);
        assertThat(overview.from()).isEqualTo(History.timeOf(32));
        assertThat(overview.steps()).hasSize(24).first().isEqualTo(new Overview.OverviewStep(overview.from(), since));
        assertThat(overview.total()).isEqualTo(since);
        assertThat(overview.topSpenders()).containsExactly(new AccountActivity("busy", since));
    }

    @Test
    void entriesFromBeforeThePeriodDoNotCount() {
        Overview overview = overview(Duration.ofHours(1), NOW.plus(Duration.ofHours(2)));

        assertThat(overview.steps()).hasSize(60);
        assertThat(overview.total()).isEqualTo(Activity.NONE);
    }

    @Test
    void sumsOverAccountsMayPassALongAndDeclinesAreRanked() {
        Instant later = NOW.plus(Duration.ofDays(100));
        int accounts = 1_100;
        List<AccountAppend> rich = IntStream.range(0, accounts)
                .mapToObj(n -> new History("rich-" + n)
                        .at(later)
                        .grant("pay", Limits.MAX_AMOUNT, null)
                        .take())
                .toList();
        assertThat(NODE.get(Appender.class)
                        .append(NODE.get(EntryReader.class).lookUp(List.of()).now(), rich))
                .isEmpty();
        NODE.append(new History("poor").at(later).decline("one").decline("two"));
        NODE.awaitCaughtUp();

        Overview overview = overview(Duration.ofHours(1), later);

        assertThat(overview.total().granted())
                .isEqualTo(BigInteger.valueOf(Limits.MAX_AMOUNT).multiply(BigInteger.valueOf(accounts)));
        assertThat(overview.mostDeclined())
                .containsExactly(new AccountActivity(
                        "poor", new Activity(2, 2, BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO)));
    }

    private static Overview overview(Duration length, Instant now) {
        return NODE.get(QueryDatabase.class)
                .read(QueryNode.PATIENCE, () -> NODE.get(Overviews.class).ofLast(length, now));
    }
}
