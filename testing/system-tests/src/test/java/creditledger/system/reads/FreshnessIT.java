package creditledger.system.reads;

import static creditledger.system.reads.Lists.column;
import static creditledger.system.reads.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Database;
import creditledger.harness.Node;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On a node of its own, because these tests disturb it. It has few request threads, to show that long polls hold none. */
class FreshnessIT {
    private static final int THREADS = 8;
    private static final List<String> FROM_TABLES =
            List.of("entries", "operations", "grants", "grants/pay", "balance?at=2999-01-01T00:00:00Z");
    private static final List<String> FROM_STORE = List.of("balance", "operations/job");

    private static final Database TABLES = Database.fresh();
    private static final Node NODE = Node.named("freshness")
            .database(Database.fresh())
            .queryDatabase(TABLES)
            .env("SERVER_TOMCAT_THREADS_MAX", THREADS)
            .env("SERVER_TOMCAT_THREADS_MIN_SPARE", THREADS)
            .start();

    private final Account account = NODE.client().newAccount();
    private final ExecutorService callers = Executors.newCachedThreadPool();

    @BeforeEach
    void fund() {
        account.grant("pay", 100).expect(201);
        read(account, "entries");
    }

    @AfterEach
    void endCallers() {
        callers.shutdownNow();
    }

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @Test
    void everyReadIncludesTheWriteBeforeItAndSaysSo() {
        for (int i = 1; i <= 20; i++) {
            account.charge(i == 1 ? "job" : "job-" + i, 1).expect(201);
            assertThat(read(account, "grants/pay").number("remaining")).isEqualTo(100 - i);
        }

        assertThat(Stream.concat(FROM_TABLES.stream(), FROM_STORE.stream()))
                .allSatisfy(path -> assertThat(lag(read(account, path))).isZero());
        assertThat(lag(NODE.client().read("/v1/accounts"))).isZero();
    }

    @Test
    void whileTheProjectionIsBlockedNoAnswerIsSilentlyOld() throws Exception {
        Account quiet = NODE.client().newAccount();
        try (Connection blocker = lock("processor.token in exclusive mode")) {
            account.authorize("job", 7).expect(201);

            List<Future<Answer>> fresh = FROM_TABLES.stream().map(this::start).toList();
            NODE.client().get("/v1/accounts").expect(503, "unavailable");
            for (Future<Answer> answer : fresh) {
                assertThat(answer.get().expect(503, "unavailable").header("Retry-After"))
                        .isPresent();
            }
            assertThat(account.funds()).isEqualTo("93/7");
            assertThat(read(account, "operations/job").number("held")).isEqualTo(7);
            assertThat(quiet.entries()).isEmpty();
            Answer old = read(account, "balance?consistency=eventual");
            assertThat(old.number("available")).isEqualTo(100);
            assertThat(lag(old)).isGreaterThanOrEqualTo(2_000);
            assertThat(column(account, "entries?consistency=eventual", "type")).containsExactly("granted");
            blocker.rollback();
        }

        assertThat(column(account, "entries", "type")).containsExactly("reserved", "granted");
    }

    @Test
    void lockedTablesGiveA503AndLeaveTheBalanceReadable() throws SQLException {
        try (Connection blocker = lock("reporting.ledger_entry")) {
            account.authorize("job", 7).expect(201);

            account.get("entries?consistency=eventual").expect(503, "unavailable");
            assertThat(FROM_STORE)
                    .allSatisfy(path -> assertThat(lag(read(account, path))).isZero());
            blocker.rollback();
        }
    }

    @Test
    void longPollsHoldNoThreadAndAnswerEitherWay() throws Exception {
        Account silent = NODE.client().newAccount();
        Future<Answer> unanswered = callers.submit(() -> silent.get("balance?after=0"));
        List<Future<Answer>> polls = Stream.generate(() -> start("balance?after=1"))
                .limit(THREADS * 5)
                .toList();
        assertThatThrownBy(() -> unanswered.get(1, TimeUnit.SECONDS)).isInstanceOf(TimeoutException.class);

        account.charge("job", 3).expect(201);

        for (Future<Answer> poll : polls) {
            assertThat(poll.get().expect(200).number("available")).isEqualTo(97);
        }
        assertThat(unanswered.get().expect(200).number("sequence")).isZero();
    }

    @Test
    void aKilledNodeIsReadyOnlyOnceItHasItsClaimBack() throws SQLException {
        String owner = "select owner from processor.token where processorName = 'query-tables'";
        List<String> killed = TABLES.column(owner);
        account.charge("job", 3).expect(201);

        NODE.kill();
        NODE.restart();

        assertThat(TABLES.column(owner)).doesNotContainNull().isNotEqualTo(killed);
        assertThat(read(NODE.client().account(account.id()), "grants/pay").number("remaining"))
                .isEqualTo(97);
    }

    private Future<Answer> start(String path) {
        return callers.submit(() -> account.get(path));
    }

    private static Connection lock(String table) throws SQLException {
        Connection connection = TABLES.connect();
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute("lock table " + table);
        }
        return connection;
    }

    private static long lag(Answer answer) {
        return Long.parseLong(answer.header("Ledger-Lag-Ms").orElseThrow());
    }
}
