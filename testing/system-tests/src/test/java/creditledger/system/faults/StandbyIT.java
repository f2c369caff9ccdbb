package creditledger.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.system.faults.rig.Postgres;
import creditledger.system.faults.rig.Wait;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One node, on a primary whose own settings would acknowledge a commit that its standby does not have. */
class StandbyIT {
    private static final String WAITING = "from pg_stat_activity where wait_event = 'SyncRep'";
    private static final Postgres PRIMARY = new Postgres("standby-primary");
    private static final Postgres STANDBY = new Postgres("standby-follower");
    private static Node node;

    private final Database database = PRIMARY.database();
    private final Client client = node.client();
    private final Account account = client.newAccount();

    /** It starts while another session holds every advisory lock that a migration could wait for. */
    @BeforeAll
    static void start() throws SQLException {
        STANDBY.follow(PRIMARY.create());
        PRIMARY.set("synchronous_commit", "local");
        PRIMARY.set("client_min_messages", "error");
        PRIMARY.set("synchronous_standby_names", Postgres.FOLLOWER);
        Database login = PRIMARY.database();
        Database direct = new Database(login.url().replaceFirst("\\?.*", ""), login.username(), login.password());
        long flyway = 0x466C79776179L + "\"ledger\".\"flyway_schema_history\"".hashCode();
        try (Connection other = PRIMARY.database().connect();
                Statement statement = other.createStatement()) {
            statement.execute(
                    "select pg_advisory_lock(hashtext('credit-ledger migrations')), pg_advisory_lock(" + flyway + ")");
            node = Node.named("standby").database(direct).env("LEDGER_LANE", 4).start();
        }
    }

    @AfterAll
    static void stop() {
        node.close();
        STANDBY.close();
        PRIMARY.close();
    }

    @AfterEach
    void bringTheStandbyBack() {
        STANDBY.start();
        Wait.until("writes are taken", () -> client.newAccount().grant("pay", 1).status() == 201);
    }

    @Test
    void anUnknownSettingGetsAWarning() {
        assertThat(node.log()).containsOnlyOnce("is not a setting").contains("LEDGER_LANE is not a setting");
    }

    /** Each write gets its turn while the standby has only just gone, before the node suspends writes. */
    @Test
    void noWriteOrRetryIsAcknowledgedWhenItsWaitIsCancelled() throws Exception {
        String key = client.post("/v1/keys", Json.object("name", "old", "scopes", List.of("read")))
                .expect(201)
                .text("id");
        Object early = Json.object(
                "specversion",
                "1.0",
                "id",
                "1",
                "source",
                "test",
                "type",
                "usage.completed",
                "subject",
                account.id(),
                "data",
                Json.object("operation_id", "job", "amount", 1));
        List<Supplier<Answer>> writes = List.of(
                () -> account.write("grants", "pay", Json.object("operation_id", "pay", "amount", 5)),
                () -> client.post("/v1/usage-events", early),
                () -> client.delete("/v1/keys/" + key),
                () -> client.post(account.path("threshold"), Json.object("threshold", 3)));
        List<Integer> statuses = new ArrayList<>();
        for (Supplier<Answer> write : writes) {
            STANDBY.crash();
            cancellingWaits(write).expect(503);
            cancellingWaits(write).expect(503);
            bringTheStandbyBack();
            statuses.add(write.get().status());
        }
        // The key is gone by then, because the first try was committed.
        assertThat(statuses).containsExactly(201, 202, 404, 200);
        assertThat(account.entries()).hasSize(1);
    }

    @Test
    void whileTheStandbyIsAwayNoMoreBackendsWaitAndReadsGoOn() throws Exception {
        account.grant("pay", 10).expect(201);
        Wait.until("the standby is counted", () -> client.metric("ledger_standbys") == 1);
        assertThat(client.metric("ledger_standby_away")).isZero();
        STANDBY.crash();
        account.charge("waits", 1).expect(503);
        Wait.until(
                "health names the standby",
                () -> client.get("/actuator/health/command").body().contains("synchronous standby is away"));
        String blocked = "select count(*) " + WAITING + " or wait_event_type = 'Lock'";
        long before = database.number(blocked);

        for (int i = 0; i < 20; i++) {
            account.charge("job-" + i, 1).expect(503);
            client.post("/v1/keys", Json.object("name", "new", "scopes", List.of("read")))
                    .expect(503);
            Wait.millis(200);
        }

        assertThat(database.number(blocked)).isEqualTo(before);
        assertThat(client.metric("ledger_standby_away")).isOne();
        Wait.until("the standby is missed", () -> client.metric("ledger_standbys") == 0);
        assertThat(account.balance().number("available")).isEqualTo(10);
        assertThat(account.entries()).hasSize(1);
        client.post(account.path("tokens"), Json.object()).expect(201);
    }

    /** Cancels the waits of the node's main pool until the write is answered. Its watcher's probe is left to wait. */
    private Answer cancellingWaits(Supplier<Answer> write) {
        CompletableFuture<Answer> answer = CompletableFuture.supplyAsync(write);
        Wait.until("the write is answered", () -> {
            database.execute(
                    "select pg_cancel_backend(pid) " + WAITING + " and application_name = 'credit-ledger-main'");
            return answer.isDone();
        });
        return answer.join();
    }
}
