package creditledger.system.monitoring;

import static creditledger.system.monitoring.Monitored.DATABASE;
import static creditledger.system.monitoring.Monitored.NODE;
import static creditledger.system.monitoring.Monitored.awaitHealth;
import static creditledger.system.monitoring.Monitored.awaitMetric;
import static creditledger.system.monitoring.Monitored.scrape;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Causes the trouble that each alert is for, and sees its metric move. */
class AlertsIT {
    private static final String NEGATIVE = "ledger_violations{kind=\"negative_availability\"}";
    private static final String LATE = "ledger_violations{kind=\"capture_after_expiry\"}";

    private final Client admin = NODE.client();
    private final Account account = admin.newAccount();

    @Test
    void plantedEntriesAreViolationsUntilExaminedAndFindingsOnceReconciled() throws Exception {
        account.grant("pay-1", 10).expect(201);
        long deadline =
                Instant.parse(account.authorize("job-1", 7).text("expires_at")).toEpochMilli();
        account.capture("job-1").expect(200);

        plantCopy("just-in-time", "\"at\":\\d+", "\"at\":" + (deadline - 1));
        plantCopy("late", "\"at\":\\d+", "\"at\":" + deadline);
        plantCopy("acme", "\"balance\":\\[\\d+", "\"balance\":[-1");

        awaitMetric(NEGATIVE, count -> count == 1);
        awaitMetric(LATE, count -> count == 1);
        assertThat(DATABASE.column(Runbook.block("LedgerNegativeAvailability", "sql")))
                .containsExactly("acme", "late");

        DATABASE.execute(Runbook.block("Ending a violation's alert", "sql"));
        awaitMetric(NEGATIVE, count -> count == 0);
        awaitMetric(LATE, count -> count == 1);

        DATABASE.execute("update ledger.reconciliation_schedule set last_started_at = now() - interval '23 hours'");
        awaitMetric("ledger_reconciliation_age_seconds", age -> age >= 23 * 3600);
        Reconciled.findingsOf(admin);
        awaitMetric("ledger_findings{kind=\"broken_chain\"}", count -> count >= 3);
        awaitMetric("ledger_reconciliation_age_seconds", age -> age < 3600);

        DATABASE.execute("update ledger.checkpoint set replayed_at = now() - interval '9 days'");
        awaitMetric("ledger_reconciliation_history_age_seconds", age -> age >= 9 * 86_400);
        Reconciled.findingsOf(admin);
        awaitMetric("ledger_reconciliation_history_age_seconds", age -> age < 3600);
    }

    @Test
    void debtIsSummedAndWhatPassesACreditLimitIsToldApart() {
        account.write("credit-limit", Json.object("amount", 10)).expect(200);
        account.charge("job-1", 7).expect(201);
        awaitMetric("ledger_debt_credits", debt -> debt == 7);
        awaitMetric("ledger_debt_beyond_limit_credits", debt -> debt == 0);

        account.write("credit-limit", Json.object("amount", 5)).expect(200);
        awaitMetric("ledger_debt_beyond_limit_credits", debt -> debt == 2);

        account.grant("pay-1", 7).expect(201);
        awaitMetric("ledger_debt_credits", debt -> debt == 0);
    }

    @Test
    void aNodeThatFellSilentHasVanishedUntilItIsForgotten() throws Exception {
        DATABASE.execute(
                "insert into ledger.node select gen_random_uuid(), 'command-2:8080', roles, release, format_level, now() - interval '31 seconds' from ledger.node");
        awaitMetric("ledger_nodes_vanished", count -> count == 1);
        assertThat(DATABASE.column(Runbook.block("LedgerNodeVanished", "sql")))
                .hasSize(2)
                .startsWith("command-2:8080");

        DATABASE.execute(
                "update ledger.node set seen_at = now() - interval '61 minutes' where name = 'command-2:8080'");
        awaitMetric("ledger_nodes_vanished", count -> count == 0);
    }

    @Test
    void aProjectionThatFailsStopsAndSaysSoThenGoesOnWithNothingSkipped() throws Exception {
        DATABASE.execute("alter table projection.ledger_entry add constraint broken check (false) not valid");
        try {
            account.grant("pay-1", 10).expect(201);

            awaitMetric("ledger_projection_stopped", stopped -> stopped == 1);
            awaitMetric("ledger_projection_lag_seconds", lag -> lag > 1);
            Waiting.eventually()
                    .during(Duration.ofMillis(1_500))
                    .until(() -> scrape().get("ledger_projection_stopped") == 1);
            assertThat(awaitHealth("query", 503).text("details.problem")).contains("stopped");
            awaitHealth("command", 200);
        } finally {
            DATABASE.execute("alter table projection.ledger_entry drop constraint broken");
        }
        awaitHealth("query", 200);
        awaitMetric("ledger_projection_stopped", stopped -> stopped == 0);
        assertThat(account.entries()).hasSize(1);
    }

    @Test
    void aDeadlineIsOverdueWhileNothingCanBeAppended() throws Exception {
        try (Connection blocker = DATABASE.connect();
                Statement sql = blocker.createStatement()) {
            sql.execute("begin; lock table ledger.append_lock in share update exclusive mode");
            try (Connection other = DATABASE.connect();
                    Statement insert = other.createStatement()) {
                insert.execute("insert into ledger.wake_up values ('sleeper', now() - interval '1 hour')");
            }

            awaitMetric("ledger_deadline_overdue_seconds", seconds -> seconds >= 3600);
            assertThat(awaitHealth("command", 503).text("details.problem")).contains("overdue");
        }
        awaitMetric("ledger_deadline_overdue_seconds", seconds -> seconds == 0);
        awaitHealth("command", 200);
    }

    @Test
    void aParkedEventAgesUntilItsOperationAppears() throws Exception {
        JsonNode event = Json.object(
                "specversion",
                "1.0",
                "id",
                "1",
                "source",
                "worker",
                "type",
                "usage.started",
                "subject",
                account.id(),
                "data",
                Json.object("operation_id", "job-1"));
        admin.with("Content-Type", "application/cloudevents+json")
                .post("/v1/usage-events", event)
                .expect(202);
        DATABASE.execute("update ledger.parked_event set received_at = now() - interval '2 hours'");

        awaitMetric("ledger_parked_events", count -> count == 1);
        awaitMetric("ledger_parked_event_age_seconds", age -> age >= 7200);

        account.grant("pay-1", 10).expect(201);
        account.authorize("job-1", 1).expect(201);
        awaitMetric("ledger_parked_event_age_seconds", age -> age == 0);
    }

    @Test
    void aRejectedUsageEventIsCounted() {
        String rejections = "ledger_usage_rejections_total{code=\"invalid_request\"}";
        double before = scrape().get(rejections);

        admin.post("/v1/usage-events", "{}").expect(400);
        admin.post("/v1/usage-events", "[{}, {}]").expect(202);

        assertThat(scrape().get(rejections)).isEqualTo(before + 3);
    }

    @Test
    void aWebhookCountsAsFailingUntilItIsDeleted() throws Exception {
        // With no handler, it answers 404.
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.start();
        try {
            String url = "http://127.0.0.1:" + receiver.getAddress().getPort() + "/hook";
            String id = admin.post("/v1/webhooks", Json.object("url", url))
                    .expect(201)
                    .text("id");
            account.grant("pay-1", 10).expect(201);

            awaitMetric("ledger_webhook_failing_seconds", seconds -> seconds > 0);

            admin.delete("/v1/webhooks/" + id);
            awaitMetric("ledger_webhook_failing_seconds", seconds -> seconds == 0);
        } finally {
            receiver.stop(0);
        }
    }

    @Test
    void aReadOnlyDatabaseAndThenAnOutageShowInHealthWhileScrapesAreAnswered() throws Exception {
        Database elsewhere = Database.fresh();
        String name = DATABASE.column("select current_database()").get(0);
        String alter = "alter database " + name;
        String disconnect = "select pg_terminate_backend(pid) from pg_stat_activity where datname = ?";
        try {
            elsewhere.execute(alter + " set default_transaction_read_only = on");
            elsewhere.column(disconnect, name);
            Waiting.eventually()
                    .until(() -> admin.get("/actuator/health/command").body().contains("read-only"));

            elsewhere.execute(alter + " allow_connections false; " + alter + " reset all");
            elsewhere.column(disconnect, name);
            awaitMetric("ledger_database_up{database=\"main\"}", up -> up == 0);
            awaitMetric("ledger_database_up{database=\"query\"}", up -> up == 0);
            assertThat(scrape().get(NEGATIVE)).isNaN();
            assertThat(awaitHealth("query", 503).text("details.problem")).contains("cannot be read");
            account.get("entries").expect(503, "unavailable");
        } finally {
            elsewhere.execute(alter + " allow_connections true; " + alter + " reset all");
        }
        awaitHealth("command", 200);
        awaitHealth("query", 200);
    }

    /** Stores the account's three entries under another name, with a change to the last. */
    private void plantCopy(String name, String pattern, String replacement) throws SQLException {
        DATABASE.column("""
                insert into ledger.event (account, sequence, hash, payload)
                select ?, sequence, hash, case sequence when 3 then regexp_replace(payload, ?, ?) else payload end
                from ledger.event where account = ? order by sequence returning sequence
                """, name, pattern, replacement, account.id());
    }
}
