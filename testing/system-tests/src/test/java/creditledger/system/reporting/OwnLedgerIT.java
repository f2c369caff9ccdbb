package creditledger.system.reporting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Database;
import creditledger.harness.DocumentedQueries;
import creditledger.harness.Json;
import creditledger.harness.Node;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** What needs a ledger of its own, on the embedded database: exact reports, the reader's rights, and failures. */
class OwnLedgerIT {
    private static final Node NODE = Node.named("reporting").start();

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @Test
    void theTenDocumentedQueriesGiveTheirAnswersToTheReadOnlyLogin() throws SQLException {
        Account acme = NODE.client().account("acme");
        String soon = Instant.now().plus(Duration.ofDays(9)).toString();
        acme.grant("gift", 4, "category", "promotional", "priority", 1).expect(201);
        acme.grant("pay-1", 30, "expires_at", soon, "price", Json.object("amount", 1000, "currency", "USD"))
                .expect(201);
        acme.charge("job-1", 15).expect(201);
        acme.refund("job-1", "ticket-1", "amount", 1).expect(201);
        acme.authorize("job-2", 5).expect(201);
        acme.charge("job-3", 99).expect(402);
        assertThat(acme.entries()).hasSize(6);
        List<String> queries = DocumentedQueries.aroundToday();

        List<String> answers = new ArrayList<>();
        for (String query : queries) {
            answers.add(String.join(" ", reader().column("select q::text from (" + query.replace(";", "") + ") q"))
                    .replaceAll(",\"?\\d{4}-[^)]*", ""));
        }

        assertThat(answers)
                .containsExactly(
                        "(acme,14)",
                        "(1,granted,gift,4,4) (2,granted,pay-1,30,34) (3,charged,job-1,-15,19) (4,refunded,job-1,1,20)"
                                + " (5,reserved,job-2,-5,15) (6,declined,job-3,0,15)",
                        "(15,1,1)",
                        "(gift,4) (pay-1,11)",
                        "(job-2,5)",
                        "(acme,15)",
                        "(acme,1,15)",
                        "(acme,job-1,1,ticket-1,support,3)",
                        "(USD,1000,333,0,0,667,f)",
                        "(gift,credits,0,4,4,0,0) (pay-1,USD,0,1000,366,33,667) (pay-1,credits,0,30,11,1,20)");
    }

    @Test
    void theReadOnlyLoginReachesNothingElse() throws SQLException {
        assertThat(owner().column("""
                        select nspname from pg_namespace where nspname !~ '^pg_|^information_schema$'
                          and has_schema_privilege('reporting', oid, 'usage, create')
                        union all select datname from pg_database where has_database_privilege('reporting', oid, 'connect')
                        """)).containsExactly("reporting", "ledger");
        for (String forbidden : List.of(
                "select from ledger.event",
                "select from projection.ledger_entry",
                "select from ledger.feed_after(0, 1)",
                "update reporting.account_balance set available = 1",
                "create table reporting.mine ()",
                "create temporary table mine ()",
                "select lo_create(0)",
                "select pg_try_advisory_lock(1)")) {
            assertThatThrownBy(() -> reader().execute(forbidden), forbidden).hasMessageContaining("permission denied");
        }
    }

    @Test
    void theDocumentedSetUpGivesAnAnalystTheReports() throws SQLException {
        owner().execute(DocumentedQueries.blocks("pgsql").get(0) + "grant connect on database ledger to analyst");

        assertThat(new Database(owner().url(), "analyst", "choose one")
                        .number("select count(*) from reporting.freshness"))
                .isOne();
    }

    @Test
    void aSlowDownloadHoldsNoTransactionEndsWhereItBeganAndFailsVisiblyIfTheTablesDo() throws Exception {
        Account large = NODE.client().account("large");
        String reason = "r".repeat(1_000);
        Imports.send(
                        NODE.client(),
                        "",
                        Imports.file(
                                "account,amount,operation_id,reason", 9_000, row -> "large,1,g" + row + "," + reason))
                .expect(200);
        NODE.client().read(large.path("entries?limit=1"));

        try (InputStream slow = download(large)) {
            large.grant("later", 1).expect(201);
            NODE.client().read(large.path("entries?limit=1"));
            assertThat(new String(slow.readAllBytes(), UTF_8).lines().count()).isEqualTo(9_000);
        }
        try (InputStream slow = download(large);
                Connection blocker = owner().connect();
                Statement statement = blocker.createStatement()) {
            statement.execute(
                    "begin; set local lock_timeout = '1min'; lock table projection.progress, projection.ledger_entry");
            assertThatThrownBy(slow::readAllBytes).isInstanceOf(IOException.class);
        }
    }

    @Test
    void anImportThatACrashCutShortIsFinishedBySendingItAgain() throws SQLException {
        String file = Imports.file("account,amount", 8_000, row -> "moved-" + row + ",1");
        String entries = "select count(*) from ledger.event where account like 'moved-%'";
        CompletableFuture<Answer> first = CompletableFuture.supplyAsync(() -> Imports.send(NODE.client(), "", file));
        while (!first.isDone() && owner().number(entries) == 0) {
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
        NODE.kill();
        NODE.restart();
        long before = owner().number(entries);

        assertThat(Imports.counts(Imports.send(NODE.client(), "", file)))
                .isEqualTo((8_000 - before) + "/" + before + "/0");
        assertThat(before).isBetween(1L, 7_999L);
        assertThat(owner().number(entries)).isEqualTo(8_000);
    }

    /** This client reads only when asked, so the server soon has to wait for it. */
    private static InputStream download(Account account) throws IOException {
        var connection = (HttpURLConnection)
                URI.create(NODE.url() + account.path("entries.jsonl")).toURL().openConnection(Proxy.NO_PROXY);
        connection.setRequestProperty("Authorization", "Bearer " + Node.ADMIN_KEY);
        // A connection that has carried a download has buffers large enough to swallow the next.
        connection.setRequestProperty("Connection", "close");
        return connection.getInputStream();
    }

    private static Database reader() {
        return Database.describedIn(NODE.dataFolder().resolve("reporting.properties"));
    }

    private static Database owner() {
        return Database.describedIn(NODE.dataFolder().resolve("database.properties"));
    }
}
