package creditledger.system.reconciliation;

import static creditledger.system.reconciliation.Audited.CLIENT;
import static creditledger.system.reconciliation.Audited.MAINTENANCE;
import static creditledger.system.reconciliation.Audited.NODE;
import static creditledger.system.reconciliation.Audited.check;
import static creditledger.system.reconciliation.Audited.damage;
import static creditledger.system.reconciliation.Audited.database;
import static creditledger.system.reconciliation.Audited.findings;
import static creditledger.system.reconciliation.Audited.usedAccount;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Node;
import creditledger.harness.NodeBuilder;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class VerifyIT {
    @Test
    void aRunningEmbeddedDatabaseIsCheckedAndAFindingEndsWithStatusOne() throws SQLException {
        Account account = usedAccount();
        damage(account, "update projection.operation set captured = 4 where THIS and operation_id = 'job'");

        try (Node verify =
                verify(account).env("LEDGER_DATA_DIR", NODE.dataFolder()).launch()) {
            assertThat(verify.awaitExit()).as(verify.log()).isEqualTo(1);
            assertThat(verify.log())
                    .contains("projection_drift " + account.id(), "100%", "Entries checked: 4. Findings: 1.");
        }
        assertThat(CLIENT.get("/v1/findings?account=" + account.id()).list("data"))
                .isEmpty();
    }

    @Test
    void aSoundExternalDatabaseEndsWithStatusZero() {
        try (Node verify = verify(usedAccount()).database(database()).launch()) {
            assertThat(verify.awaitExit()).as(verify.log()).isZero();
            assertThat(verify.log())
                    .contains("Entries checked: 4. Findings: 0.")
                    .doesNotContain("not checked");
        }
    }

    @Test
    void anOpenFindingOfLostEntriesEndsWithStatusOne() throws SQLException {
        Account account = usedAccount();
        database()
                .execute(
                        "insert into ledger.finding (kind, account, subject, detail) values ('entries_lost', '%s', 'x', 'Lost')"
                                .formatted(account.id()));

        try (Node verify = verify(account).database(database()).launch()) {
            assertThat(verify.awaitExit()).as(verify.log()).isEqualTo(1);
            assertThat(verify.log()).contains("entries_lost " + account.id(), "Findings: 1.");
        } finally {
            database()
                    .execute("delete from ledger.finding where kind = 'entries_lost' and account = '%s'"
                            .formatted(account.id()));
        }
    }

    @Test
    void aFolderWithNoLedgerIsNoSoundLedger() {
        try (Node verify = Node.named("verify").arguments("verify").launch()) {
            assertThat(verify.awaitExit()).isEqualTo(2);
            assertThat(verify.log()).contains("There is no database in");
            assertThat(verify.dataFolder()).doesNotExist();
        }
    }

    @Test
    void afterACrashTheFolderVerifiesTheRunHasFailedAndTheRebuildStartsAgain() throws SQLException {
        Account account = usedAccount();
        String run;
        try (Connection report = database().connect();
                Statement statement = report.createStatement()) {
            // Neither job can end while this lock is held.
            report.setAutoCommit(false);
            statement.execute("lock table ledger.snapshot; lock table projection.operation in access share mode");
            CLIENT.post("/v1/projections/rebuild", "").expect(202);
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> CLIENT.read("/v1/projections/rebuild").number("position") > 0);
            run = CLIENT.post("/v1/reconciliations", "").expect(202).text("id");
            NODE.kill();
        }

        try (Node verify =
                verify(account).env("LEDGER_DATA_DIR", NODE.dataFolder()).launch()) {
            assertThat(verify.awaitExit()).as(verify.log()).isZero();
            assertThat(verify.log()).contains("Entries checked: 4.");
        }
        NODE.restart();

        assertThat(MAINTENANCE.awaitEnd("/v1/projections/rebuild").text("status"))
                .isEqualTo("done");
        assertThat(MAINTENANCE.awaitEnd("/v1/reconciliations/" + run).text("error"))
                .isEqualTo("Its node stopped");
        assertThat(findings(check(account))).isEmpty();
    }

    private static NodeBuilder verify(Account account) {
        return Node.named("verify").arguments("verify", "--account", account.id());
    }
}
