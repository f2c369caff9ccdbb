package creditledger.system.reconciliation;

import static creditledger.system.reconciliation.Audited.CLIENT;
import static creditledger.system.reconciliation.Audited.check;
import static creditledger.system.reconciliation.Audited.damage;
import static creditledger.system.reconciliation.Audited.database;
import static creditledger.system.reconciliation.Audited.dismiss;
import static creditledger.system.reconciliation.Audited.findings;
import static creditledger.system.reconciliation.Audited.lastEntry;
import static creditledger.system.reconciliation.Audited.repair;
import static creditledger.system.reconciliation.Audited.usedAccount;
import static creditledger.system.reconciliation.Audited.withCharges;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DriftIT {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "update projection.account_balance set available = available + 1 where THIS",
                "update projection.account_balance set sequence = 9 where THIS",
                "delete from projection.account_balance where THIS",
                "update projection.ledger_entry set recorded_at = recorded_at + interval '1 microsecond' where THIS and sequence = 2",
                "update projection.ledger_entry set actor = 'other' where THIS and sequence = 4",
                "update projection.ledger_entry set credits[1] = 4 where THIS and sequence = 1",
                "update projection.ledger_entry set only_grant_id = 'other' where THIS and sequence = 2",
                "update projection.ledger_entry set hash = sha256('') where THIS and sequence = 4",
                "update projection.ledger_entry set sequence = 99 where THIS and sequence = 4",
                "update projection.operation set refunded = 1 where THIS and operation_id = 'job'",
                "update projection.operation set operation_id = 'stray' where THIS and operation_id = 'call'",
                "update projection.credit_grant set expires_at = null where THIS",
                "update projection.operation set labels = jsonb_object(array['member', 'm_1']) where THIS",
                "update projection.account_usage set total = total + 1 where THIS and figure = 'captured'",
                "delete from projection.account_usage where THIS",
                "delete from projection.credit_grant where THIS"
            })
    void aWrongMissingOrExtraRowIsFoundRepairedOnceAndThenGone(String sql) throws SQLException {
        Account account = usedAccount();
        damage(account, sql);

        assertThat(findings(check(account))).containsExactly("projection_drift - open");
        Answer run = repair(account);

        assertThat(findings(run)).containsExactly("projection_drift - repaired");
        assertThat(findings(repair(account))).isEmpty();
        assertThat(account.entries()).hasSize(5);
        JsonNode entry = lastEntry(account);
        assertThat(entry.path("type").stringValue()).isEqualTo("repaired");
        assertThat(entry.path("delta").longValue()).isZero();
        assertThat(entry.at("/metadata/reconciliation").stringValue()).isEqualTo(run.text("id"));
        assertThat(account.get("balance?consistency=eventual").number("available"))
                .isEqualTo(92);
    }

    @Test
    void aRowOfAnAccountThatNeverExistedIsFound() throws SQLException {
        Account ghost = CLIENT.newAccount();
        damage(usedAccount(), "update projection.operation set account = '" + ghost.id() + "' where THIS");

        assertThat(findings(repair(ghost))).containsExactly("projection_drift - repaired");
        assertThat(CLIENT.read(ghost.path("operations")).list("data")).isEmpty();
    }

    @Test
    void everyTableOfAnAccountLargerThanAPageIsChecked() throws SQLException {
        Account account = withCharges(usedAccount(), 5);
        account.refund("job", "late").expect(201);
        lastEntry(account);
        assertThat(findings(check(account))).isEmpty();

        damage(account, """
                update projection.account_balance set captured = 0 where THIS;
                update projection.ledger_entry set amount = 2 where THIS and sequence = 4500;
                update projection.operation set refunded = 0 where THIS and operation_id = 'job';
                delete from projection.credit_grant where THIS and grant_id = 'bulk'""");
        assertThat(repair(account).text("findings.0.detail"))
                .endsWith("from account_balance, credit_grant, ledger_entry, operation");

        damage(account, """
                delete from projection.operation where THIS and operation_id = 'call-4321';
                update projection.credit_grant set remaining = remaining + 1 where THIS and grant_id = 'pay'""");
        assertThat(repair(account).text("findings.0.detail")).endsWith("from credit_grant, operation");
        assertThat(findings(check(account))).isEmpty();
    }

    @Test
    void anAccountTooLargeToRewriteIsRepairedByARebuild() throws SQLException {
        Account account = withCharges(CLIENT.newAccount(), 20);
        damage(
                account,
                "update projection.operation set operation_id = 'stray' where THIS and operation_id = 'call-7'");

        Answer run = repair(account);

        assertThat(findings(run)).containsExactly("projection_drift - repaired");
        assertThat(CLIENT.get("/v1/projections/rebuild").text("started_at")).isGreaterThan(run.text("started_at"));
        assertThat(account.get("operations/call-7?consistency=eventual").number("captured"))
                .isEqualTo(1);
    }

    @Test
    void anIncrementalRunChecksWhatIsNewAndKeepsAFindingInOldHistoryOpen() throws SQLException {
        Account account = usedAccount();
        assertThat(checkIncrementally(account).number("entries_checked")).isEqualTo(4);
        account.charge("later", 1).expect(201);
        account.entries();
        damage(account, "update projection.ledger_entry set actor = 'other' where THIS and sequence = 2");

        Answer recent = checkIncrementally(account);

        assertThat(recent.at("incremental").booleanValue()).isTrue();
        assertThat(recent.number("entries_checked")).isOne();
        assertThat(findings(recent)).isEmpty();

        String checkpoint = database()
                .column("select c::text from ledger.checkpoint c where account = ?", account.id())
                .get(0);
        assertThat(findings(check(account))).containsExactly("projection_drift - open");
        // As a run would that began before the damage was found.
        database()
                .column("insert into ledger.checkpoint select (?::ledger.checkpoint).* returning account", checkpoint);

        assertThat(findings(checkIncrementally(account))).containsExactly("projection_drift - open");
        assertThat(findings(repair(account))).containsExactly("projection_drift - repaired");
    }

    private static Answer checkIncrementally(Account account) {
        return Audited.MAINTENANCE.reconcile("account", account.id(), "incremental", true);
    }

    @Test
    void aWrongSnapshotIsDeletedUnlessThatVeryFaultWasDismissed() throws SQLException {
        Account account = usedAccount();
        account.authorize("open", 9).expect(201);
        account.capture("open", "amount", 2, "final", false).expect(200);
        withCharges(account, 1);
        String snapshots =
                "select count(*) from ledger.snapshot where sequence > 1000 and account = ? and state like ?";
        await().atMost(Duration.ofMinutes(1)).until(() -> database().number(snapshots, account.id(), "%") == 1);
        assertThat(findings(check(account))).isEmpty();

        damage(
                account,
                "update ledger.snapshot set state = replace(state, '\"priority\":50', '\"priority\":52') where THIS");
        dismiss(check(account));
        assertThat(findings(repair(account))).containsExactly("snapshot_drift - dismissed");

        damage(
                account,
                "update ledger.snapshot set state = replace(state, '\"priority\":52', '\"priority\":51') where THIS");

        assertThat(findings(repair(account))).containsExactly("snapshot_drift - repaired");
        assertThat(database().number(snapshots, account.id(), "%\"priority\":51%"))
                .isZero();
        assertThat(findings(repair(account))).isEmpty();
    }
}
