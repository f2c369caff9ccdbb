package creditledger.system.reconciliation;

import static creditledger.system.reconciliation.Audited.CLIENT;
import static creditledger.system.reconciliation.Audited.MAINTENANCE;
import static creditledger.system.reconciliation.Audited.check;
import static creditledger.system.reconciliation.Audited.findings;
import static creditledger.system.reconciliation.Audited.lastEntry;
import static creditledger.system.reconciliation.Audited.repair;
import static creditledger.system.reconciliation.Audited.report;
import static creditledger.system.reconciliation.Audited.usedAccount;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Together;
import creditledger.system.access.SplitLedger;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutcomesIT {
    @Test
    void everyJobAtOddsWithItsOutcomeIsFoundRepairedOnceAndThenGone() {
        Account account = usedAccount();
        account.refund("job", "by-hand", "amount", 1).expect(201);
        report(account, "failed", "job");
        report(account, "started", "call");
        account.charge("silent", 10).expect(201);
        for (String job : List.of("reported", "unreported", "forgotten")) {
            account.authorize(job, 6).expect(201);
            account.release(job).expect(200);
        }
        report(account, "completed", "reported", "amount", 20);
        report(account, "completed", "unreported");
        assertThat(account.funds()).isEqualTo("83/0");

        assertThat(findings(check(account)))
                .containsExactlyInAnyOrder(
                        "charged_but_failed job open",
                        "orphaned_charge call open",
                        "completed_but_unbilled reported open",
                        "completed_but_unbilled unreported open");
        assertThat(account.funds()).isEqualTo("83/0");
        int before = account.entries().size();
        List<String> runs = Together.run(3, i -> repair(account).text("id"));

        assertThat(account.funds()).isEqualTo((83 + 4 + 3 - 20 - 6) + "/0");
        assertThat(findings(repair(account))).isEmpty();
        assertThat(account.entries().stream().skip(before))
                .allSatisfy(
                        entry -> assertThat(entry.at("/metadata/reconciliation").stringValue())
                                .isIn(runs))
                .map(entry -> entry.path("type").stringValue() + " " + entry.path("amount"))
                .containsExactlyInAnyOrder("refunded 4", "refunded 3", "charged 20", "charged 6");
    }

    @Test
    void aYoungChargeIsNoOrphan() {
        Account account = usedAccount();
        report(account, "started", "call");

        assertThat(findings(MAINTENANCE.reconcile("account", account.id(), "repair", true)))
                .isEmpty();
    }

    @Test
    void aParkedEventIsFoundUntilItsOperationAppears() {
        Account account = usedAccount();
        report(account, "completed", "early");
        assertThat(findings(repair(account))).containsExactly("unknown_reservation early open");

        account.authorize("early", 1).expect(201);

        await().atMost(Duration.ofMinutes(1))
                .until(() -> findings(check(account)).isEmpty());
        assertThat(CLIENT.get("/v1/findings?account=" + account.id()).text("data.0.status"))
                .isEqualTo("gone");
    }

    @Test
    void oneFindingCanBeRepairedAndAnotherDismissedForGood() {
        Account account = usedAccount();
        report(account, "failed", "job");
        report(account, "failed", "call");
        Answer run = check(account);
        String job = "/v1/findings/" + run.number("findings.0.id");
        String call = "/v1/findings/" + run.number("findings.1.id");
        Client operator = CLIENT.as(CLIENT.post("/v1/keys", Json.object("name", "on-call", "scopes", List.of("admin")))
                .text("key"));

        assertThat(findings(MAINTENANCE.awaitRun(operator.post(job + "/repair", ""))))
                .containsExactly("charged_but_failed job repaired", "charged_but_failed call open");
        assertThat(lastEntry(account).path("actor").stringValue()).isEqualTo("on-call");
        assertThat(operator.post(call + "/dismiss", Json.object("reason", "It was delivered"))
                        .expect(200)
                        .text("handled_by"))
                .isEqualTo("on-call");

        assertThat(findings(repair(account))).containsExactly("charged_but_failed call dismissed");
        assertThat(account.funds()).isEqualTo("97/0");
        operator.post(call + "/repair", "").expect(400, "invalid_request");
        operator.post(job + "/dismiss", "").expect(400, "invalid_request");
    }

    @Test
    void aRunOnANodeThatCannotWriteIsRepairedByOneThatCan() {
        SplitLedger ledger = SplitLedger.get();
        Account written = ledger.command.client().newAccount();
        written.grant("pay", 10).expect(201);
        written.charge("job", 7).expect(201);
        report(written, "failed", "job");
        Account read = ledger.query.client().account(written.id());

        assertThat(findings(repair(read))).containsExactly("charged_but_failed job repaired");
        assertThat(read.funds()).isEqualTo("10/0");
    }

    @Test
    void badRequestsAreRefused() {
        CLIENT.post("/v1/reconciliations", Json.object("older_than_seconds", -1))
                .expect(400, "invalid_request");
        CLIENT.post("/v1/reconciliations", Json.object("account", "no such id")).expect(400, "invalid_request");
        CLIENT.get("/v1/reconciliations/unknown").expect(404, "not_found");
        CLIENT.get("/v1/findings?kind=unknown").expect(400, "invalid_request");
        CLIENT.post("/v1/findings/0/dismiss", "").expect(404, "not_found");
    }
}
