package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ActionsIT extends InBrowser {
    @Test
    void aDoubleClickGrantsOnce() {
        openAccount();
        tab.click("Grant credits");
        tab.fill("Credits", "250");
        tab.fill("Price", "19.9");
        tab.fill("Currency", "usd");
        tab.doubleClick("Grant");

        tab.shows("250 available");
        assertThat(account.entries())
                .singleElement()
                .extracting(entry -> entry.at("/grant/price"))
                .hasToString("{\"amount\":1990,\"currency\":\"USD\"}");
    }

    @Test
    void aFormWhoseAnswerWasLostCanBeSentAgainAndActsOnce() {
        account.grant("pay", 100).expect(201);
        openAccount();
        tab.run("""
                const real = fetch;
                window.fetch = async (url, options) => {
                  const response = await real(url, options);
                  if (options.method !== 'POST') return response;
                  window.fetch = real;
                  throw new TypeError('The connection was lost');
                };
                """);

        tab.click("Revoke pay");
        tab.fill("Take only", "30\n");
        tab.shows("The ledger did not answer");
        tab.fill("Take only", "31\n");
        tab.shows("This form was already sent");
        tab.fill("Take only", "30\n");

        tab.shows("#toasts p", List.of("Corrected the grant, taking 30 credits"));
        assertThat(account.funds()).isEqualTo("70/0");
    }

    @Test
    void aRefundRecordsItsApprovalAndADeclinedOneCanBeCorrected() {
        account.grant("pay", 100).expect(201);
        account.charge("job", 20).expect(201);
        tab.open("/accounts/" + account.id() + "/operations/job");

        tab.click("Refund job");
        tab.fill("Approval", "ticket-7");
        tab.fill("Approved by", "support");
        tab.fill("Credits", "21\n");
        tab.shows("Declined: the refund was more than was left to refund");
        Tab.eventually(() -> assertThat(tab.texts("dialog [role=alert]")).hasSize(1));
        tab.fill("Credits", "15\n");

        tab.shows("Used 20 Refunded 15");
        assertThat(account.get("entries").text("data.0.approval.id")).isEqualTo("ticket-7");
    }

    @Test
    void anAmountWithASeparatorIsNotSent() {
        openAccount();
        tab.click("Grant credits");
        tab.fill("Credits", "1.000\n");
        assertThat(tab.field("Credits").getDomProperty("validationMessage")).isNotEmpty();
        tab.fill("Credits", "1000\n");

        tab.shows("1,000 available");
    }

    @Test
    void anExportSavesTheEntries() {
        account.grant("pay", 100).expect(201);
        openAccount();

        tab.click("Export");
        tab.click("Export");

        Tab.eventually(() -> assertThat(DOWNLOADS.resolve(account.id() + "-entries.csv"))
                .content()
                .isEqualTo(account.get("entries.csv").body()));
    }
}
