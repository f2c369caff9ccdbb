package creditledger.system.reconciliation;

import static creditledger.system.reconciliation.Audited.CLIENT;
import static creditledger.system.reconciliation.Audited.check;
import static creditledger.system.reconciliation.Audited.damage;
import static creditledger.system.reconciliation.Audited.database;
import static creditledger.system.reconciliation.Audited.findings;
import static creditledger.system.reconciliation.Audited.moveTheFeedOn;
import static creditledger.system.reconciliation.Audited.repair;
import static creditledger.system.reconciliation.Audited.usedAccount;
import static creditledger.system.reconciliation.Audited.withCharges;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenChainIT {
    private final Account account = usedAccount();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            update ledger.event set payload = replace(payload, 'admin', 'other') where THIS and sequence = 2 | Entry 2 does not match its hash
            update ledger.event set hash = sha256('') where THIS and sequence = 2 | Entry 2 does not match its hash (and 1 more)
            update ledger.event set payload = '{' where THIS and sequence = 3 | Entry 3 cannot be read
            update ledger.event set key_digest = null where THIS and sequence = 4 | Entry 4 has a wrong digest
            update ledger.event set operation_digest = null where THIS and sequence = 3 | Entry 3 has a wrong digest
            update ledger.event set grant_digest = null where THIS | Entry 1 has a wrong digest
            delete from ledger.event where THIS and sequence = 2 | Entry 2 is missing
            delete from ledger.event where THIS and sequence = 1 | Entry 1 is missing
            delete from ledger.event where THIS and sequence = 4 | Entry 4 was removed
            delete from ledger.event where THIS | Entry 4 was removed
            """)
    void aChangedOrRemovedEntryIsFoundAndNothingIsRepaired(String sql, String detail) throws SQLException {
        moveTheFeedOn();
        damage(account, sql);

        Answer run = repair(account);

        assertThat(findings(run)).containsExactly("broken_chain - open");
        assertThat(run.text("findings.0.detail")).startsWith(detail);
        assertThat(database().number("select count(*) from projection.ledger_entry where account = ?", account.id()))
                .isEqualTo(4);
        CLIENT.post("/v1/findings/" + run.number("findings.0.id") + "/repair", "")
                .expect(400, "invalid_request");
    }

    @Test
    void anAccountThatOnlyASnapshotStillKnowsIsFound() throws SQLException {
        withCharges(account, 1);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> database()
                                .number(
                                        "select count(*) from ledger.snapshot where sequence > 1000 and account = ?",
                                        account.id())
                        == 1);
        moveTheFeedOn();
        eraseAllButItsSnapshot();

        assertThat(check(account).text("findings.0.detail")).endsWith("a snapshot was taken at it");
    }

    /** Other tests rebuild this ledger, which an unreadable entry would stop. */
    @AfterEach
    void erase() throws SQLException {
        eraseAllButItsSnapshot();
        damage(account, "delete from ledger.snapshot where THIS");
    }

    private void eraseAllButItsSnapshot() throws SQLException {
        for (String table : List.of(
                "ledger.event",
                "projection.ledger_entry",
                "projection.account_balance",
                "projection.operation",
                "projection.credit_grant")) {
            damage(account, "delete from " + table + " where THIS");
        }
    }
}
