package creditledger.system.reconciliation;

import static creditledger.system.reconciliation.Audited.CLIENT;
import static creditledger.system.reconciliation.Audited.check;
import static creditledger.system.reconciliation.Audited.damage;
import static creditledger.system.reconciliation.Audited.database;
import static creditledger.system.reconciliation.Audited.dismiss;
import static creditledger.system.reconciliation.Audited.findings;
import static creditledger.system.reconciliation.Audited.lastEntry;
import static creditledger.system.reconciliation.Audited.repair;
import static creditledger.system.reconciliation.Audited.report;
import static creditledger.system.reconciliation.Audited.usedAccount;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Sandbox;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Faults that a dismissal or a missing timer could hide, and findings that could outlive their fault. */
class HiddenDamageIT {
    private static final String LATER = "2999-01-01T00:00:00Z";

    @Test
    void aDismissalOutlastsNewEntriesButCoversNoOtherDamage() throws SQLException {
        Account account = usedAccount();
        damage(account, """
                update projection.operation set refunded = 1 where THIS and operation_id = 'job';
                update projection.account_balance set available = 1 where THIS""");
        dismiss(check(account));

        // The charge mends the balance's row, so only a part of what was dismissed is left.
        account.charge("more", 1).expect(201);
        lastEntry(account);
        assertThat(findings(repair(account))).containsExactly("projection_drift - dismissed");

        damage(account, "update projection.operation set refunded = 1 where THIS and operation_id = 'call'");
        Answer sameTable = check(account);
        assertThat(findings(sameTable)).containsExactly("projection_drift - open");
        dismiss(sameTable);

        damage(account, "delete from projection.account_search where THIS");
        assertThat(findings(repair(account))).containsExactly("projection_drift - repaired");
        assertThat(findings(check(account))).isEmpty();
        assertThat(statuses(account)).containsExactly("dismissed", "dismissed", "repaired");
    }

    @Test
    void aBrokenChainDoesNotCloseTheFindingsThatItKeepsFromBeingChecked() throws SQLException {
        Account account = usedAccount();
        report(account, "failed", "job");
        check(account);
        String swap = "update ledger.event set payload = replace(payload, '%s', '%s') where THIS and sequence = 2";

        damage(account, swap.formatted("admin", "nimda"));
        check(account);
        damage(account, swap.formatted("nimda", "admin"));

        assertThat(statuses(account)).containsExactly("open", "open");
    }

    @Test
    void eachKindOfDeadlineWhoseWakeUpIsMissingOrLateIsFoundAndGetsItBack() throws SQLException {
        List<Consumer<Account>> deadlines = List.of(
                account -> {
                    account.grant("pay", 5).expect(201);
                    account.authorize("job", 5, "ttl_seconds", 3_600).expect(201);
                },
                account -> account.grant("pay", 5, "expires_at", LATER).expect(201),
                account -> account.grant("pay", 5, "starts_at", LATER).expect(201),
                account -> {
                    account.write("allowances", Json.object("operation_id", "plan", "amount", 5, "every", "year"))
                            .expect(201);
                    account.charge("all", 5).expect(201);
                });
        String dueAt = "select due_at from ledger.wake_up where account = ?";
        for (Consumer<Account> deadline : deadlines) {
            Account account = CLIENT.newAccount();
            deadline.accept(account);
            List<String> before = database().column(dueAt, account.id());
            assertThat(findings(check(account))).isEmpty();

            damage(account, "update ledger.wake_up set due_at = due_at + interval '1 second' where THIS");
            assertThat(findings(check(account))).containsExactly("wake_up_lost - open");
            damage(account, "delete from ledger.wake_up where THIS");

            assertThat(findings(repair(account))).containsExactly("wake_up_lost - repaired");
            assertThat(database().column(dueAt, account.id())).hasSize(1).isEqualTo(before);
        }
    }

    @Test
    void aHoldThatStayedHeldPastItsDeadlineIsReleasedByTheRepair() throws SQLException {
        Sandbox sandbox = Sandbox.shared();
        Account account = sandbox.newAccount();
        account.grant("pay", 10).expect(201);
        account.authorize("job", 7, "ttl_seconds", 60).expect(201);
        sandbox.database().execute("delete from ledger.wake_up where account = '" + account.id() + "'");
        sandbox.advance(Duration.ofHours(1));
        assertThat(account.funds()).isEqualTo("3/7");

        assertThat(findings(repair(account))).containsExactly("wake_up_lost - repaired");

        assertThat(account.funds()).isEqualTo("10/0");
        assertThat(findings(check(account))).isEmpty();
    }

    @Test
    void aParkedEventsFindingEndsWithItsLastEventAndItsDismissalCoversNoLaterOne() {
        Account account = usedAccount();
        report(account, "started", "early");
        dismiss(check(account));
        assertThat(findings(check(account))).containsExactly("unknown_reservation early dismissed");
        report(account, "completed", "early");
        report(account, "started", "stray");
        report(account, "failed", "stray");
        check(account);
        Answer parked = CLIENT.get("/v1/parked-events?account=" + account.id());

        CLIENT.delete("/v1/parked-events/" + parked.number("data.2.id")).expect(204);
        assertThat(statuses(account)).containsExactly("dismissed", "open", "open");
        CLIENT.delete("/v1/parked-events/" + parked.number("data.3.id")).expect(204);
        assertThat(statuses(account)).containsExactly("dismissed", "open", "gone");
        account.authorize("early", 1).expect(201);

        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(statuses(account)).containsExactly("dismissed", "gone", "gone"));
    }

    private static List<String> statuses(Account account) {
        return CLIENT.walk("/v1/findings?account=" + account.id()).stream()
                .map(finding -> finding.path("status").stringValue())
                .toList();
    }
}
