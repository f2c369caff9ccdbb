package creditledger.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Together;
import creditledger.system.faults.check.Checker;
import creditledger.system.faults.check.Violation;
import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.rig.HeldLock;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Patroni;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One topology serves all, because nodes are slow to start. The tests that wreck it come last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultsIT {
    private static final Round ROUND = Round.chosen();

    private static Topology topology;

    @BeforeAll
    static void start() throws IOException {
        topology = new Topology(ROUND.isLong());
    }

    @AfterAll
    static void stop() {
        topology.close();
    }

    @Order(1)
    @ParameterizedTest
    @EnumSource
    void twoNodesThatRaceWithNoRoutingBreakNoPromise(Race race) throws Exception {
        assertThat(brokenBy(race.run(topology))).isEmpty();
    }

    @Order(2)
    @Test
    void theBalancerGivesEachAccountOneHomeAndEachNodeSomeAccounts() {
        Set<String> homes = new HashSet<>();
        for (int tenant = 0; tenant < 20; tenant++) {
            String plain = "/v1/accounts/team" + tenant + "@acme/expire";
            // A busy machine can fail a health check between the two.
            homes.add(Wait.value(
                    "one home",
                    () -> homeOf(plain)
                            .filter(home -> IntStream.range(0, 5)
                                    .allMatch(again ->
                                            homeOf(plain.replace("@", "%40")).equals(Optional.of(home))))));
        }
        assertThat(homes).containsExactlyInAnyOrder("command-1", "command-2");
    }

    @Order(3)
    @Test
    void aSlowNodeGetsItsTurnOnAnAccountThatAFastOneWritesFlatOut() throws SQLException {
        History history = new History();
        Member slow = topology.commandNodes.get(0);
        List<Client> routes = List.of(slow.client(), topology.partnerOf(slow).client());
        AtomicInteger slowWritesLeft = new AtomicInteger(10);
        slow.toDatabase.delay(20);
        Together.run(4, writer -> {
            RetryingSender sender = new RetryingSender(history, List.of(routes.get(Math.min(writer, 1))));
            for (int n = 0; slowWritesLeft.addAndGet(writer == 0 ? -1 : 0) >= 0 && n < 20_000; n++) {
                sender.send(Command.of(Kind.GRANTED, "contended", writer + "-" + n, 1));
            }
            assertThat(slowWritesLeft.get()).isNegative();
            return writer;
        });
        slow.toDatabase.mend();
        assertThat(brokenBy(history)).isEmpty();
    }

    @Order(3)
    @Test
    void anAccountWithTooManyRequestsWaitingIsToldToRetry() throws SQLException {
        Account hot = topology.commandNodes.get(0).client().newAccount();
        ExecutorService threads = Executors.newCachedThreadPool();
        List<CompletableFuture<Answer>> calls;
        HeldLock heldLock = HeldLock.ofAppends(topology.ledger());
        try (heldLock) {
            calls = IntStream.range(0, 300)
                    .mapToObj(n -> CompletableFuture.supplyAsync(() -> hot.grant("pay-" + n, 1), threads))
                    .toList();
            CompletableFuture.anyOf(calls.toArray(CompletableFuture[]::new)).join();
        }
        threads.shutdown();

        assertThat(calls.stream().map(CompletableFuture::join).filter(answer -> answer.status() == 429))
                .isNotEmpty()
                .allMatch(answer ->
                        answer.expect(429, "account_busy").header("Retry-After").isPresent());
    }

    @Order(4)
    @Test
    @Timeout(value = 3, unit = TimeUnit.HOURS)
    void noFaultBreaksAPromise() throws Exception {
        History history = ROUND.play(topology);
        Round.settle(topology);
        Database ledger = topology.ledger();

        assertThat(Checker.check(history, ledger, List.of(topology.tablesOnReplica())))
                .isEmpty();
        assertThat(Checker.checkOutages(history, ROUND.longestOutage())).isEmpty();
        long renewals = topology.tables()
                .number(
                        "select count(*) from reporting.ledger_entry where type in ('granted', 'grant_started') and operation_id like '_allowance.%.2'");
        assertThat(renewals).isPositive();

        if (!ROUND.isLong()) {
            List<String> hashes = ledger.column("select encode(hash, 'hex') from ledger.event");
            Wait.until(
                    "every entry is published",
                    () -> topology.broker.publishedHashes().containsAll(hashes));
        }
        System.out.printf(
                Locale.ROOT,
                "%,d entries, %,d renewals of allowances, no violation%n",
                ledger.number("select count(*) from ledger.event"),
                renewals);
    }

    @Order(5)
    @Test
    void theCheckerNoticesAChangedQueryTable() throws Exception {
        History history = Race.TO_BILL_A_JOB.run(topology);
        Round.settle(topology);
        Database tables = topology.tables();
        String account = history.accounts().iterator().next();
        tables.execute("update projection.operation set captured = 3 where account = '" + account + "'");

        assertThat(Checker.check(history, topology.ledger(), List.of(tables)))
                .map(Violation::promise)
                .containsOnly(Promise.TABLES_EQUAL_THE_LEDGER);
    }

    @Order(6)
    @Test
    void theCheckerNoticesEveryForgery() throws SQLException {
        History history = Forgery.original(topology);
        assertThat(brokenBy(history)).isEmpty();
        for (Forgery forgery : Forgery.values()) {
            assertThat(forgery.check(history, topology.ledger()))
                    .as(forgery.name())
                    .map(Violation::promise)
                    .contains(forgery.violates);
        }
    }

    /** The node is kept from the other members, so that it never hears of the later timeline. */
    @Order(6)
    @Test
    void theCheckerNoticesAnOldPrimaryThatWasNotRefused() throws SQLException {
        Member blind = topology.commandNodes.get(0);
        Patroni old = topology.cluster.leader();
        blind.toDatabase.sever(port -> port != old.port());
        old.stop();
        topology.cluster.successorOf(old);
        old.startAlone();
        History history = new History();
        new RetryingSender(history, List.of(blind.client())).send(Command.of(Kind.GRANTED, "misled", "pay", 1));
        old.stopAlone();
        old.start();
        blind.toDatabase.mend();

        assertThat(brokenBy(history)).containsOnly(Promise.ACKNOWLEDGED_IS_STORED);
        topology.cluster.awaitHealthy();
    }

    @Order(7)
    @Test
    void theCheckerNoticesAFailoverThatLosesAWriteAndIsSlow() throws SQLException {
        Patroni leader = topology.cluster.leader();
        leader.run(
                "patronictl edit-config --force --set synchronous_mode=false --set maximum_lag_on_failover=1000000000");
        Wait.until(
                "no standby is waited for",
                () -> leader.superuser()
                        .column("show synchronous_standby_names")
                        .contains(""));
        leader.freezeReplication();
        History history = new History();
        RetryingSender sender = new RetryingSender(history, List.of(topology.balancer()));
        sender.send(Command.of(Kind.GRANTED, "unlucky", "pay", 1));
        Instant start = Instant.now();
        leader.crashPostgres();
        sender.send(Command.of(Kind.GRANTED, "patient", "pay", 1));
        history.outage(Duration.between(start, Instant.now()));

        assertThat(brokenBy(history)).containsOnly(Promise.ACKNOWLEDGED_IS_STORED);
        assertThat(Checker.checkOutages(history, Duration.ofMillis(10)))
                .map(Violation::promise)
                .containsOnly(Promise.WRITES_RESUME);
    }

    @Order(8)
    @Test
    void theCheckerNoticesEveryRaceOnceTheHeadCheckIsGone() throws Exception {
        new Safeguards(topology.ledger()).dropHeadCheck();
        for (Race race : Race.values()) {
            assertThat(brokenBy(race.run(topology))).as(race.name()).contains(race.violates);
        }
    }

    @Order(9)
    @Test
    void theCheckerNoticesARetryOnceKeysAreForgotten() throws SQLException {
        new Safeguards(topology.ledger()).forgetKeys();
        History history = new History();
        RetryingSender sender = new RetryingSender(history, List.of(topology.balancer()));
        sender.send(Command.of(Kind.GRANTED, "forgetful", "pay", 1));
        sender.send(Command.of(Kind.GRANTED, "forgetful", "pay", 1));

        assertThat(brokenBy(history)).contains(Promise.REPLAYS_ARE_IDENTICAL);
    }

    private static Optional<String> homeOf(String path) {
        return topology.balancer().post(path, "{}").header("Ledger-Node");
    }

    private static List<Promise> brokenBy(History history) throws SQLException {
        return Checker.check(history, topology.ledger(), List.of()).stream()
                .map(Violation::promise)
                .toList();
    }
}
