package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Json;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MoneyAndTimeIT extends InBrowser {
    private static final String ZONE = "Australia/Eucla";

    @AfterEach
    void leaveTheZone() {
        moveTo("");
    }

    @Test
    void moneyIsShownAndTypedInTheMinorUnitsOfIso4217() {
        account.grant("dinars", 1, "price", Json.object("amount", 1_000_000, "currency", "IQD"))
                .expect(201);
        account.grant("invented", 1, "price", Json.object("amount", 1_234, "currency", "ZZZ"))
                .expect(201);
        openAccount();

        tab.click("Grant credits");
        tab.fill("Credits", "5");
        tab.fill("Id", "forints");
        tab.fill("Currency", "HUX");
        assertThat(tab.field("Currency").getDomProperty("validationMessage"))
                .isEqualTo("HUX is not the code of a currency.");
        tab.fill("Currency", "huf\n");
        tab.shows("A currency needs its price.");
        tab.fill("Price", "10000\n");
        tab.shows("7 available");

        assertThat(account.get("grants/forints").number("price.amount")).isEqualTo(1_000_000);
        tab.open("/month-end?time_zone=UTC&month=" + YearMonth.now(ZoneId.of("UTC")));
        tab.shows("HUF 10,000.00", "IQD 1,000.000", "1,234 minor units of ZZZ");
    }

    @Test
    void theScreenItsFormsAndItsFilesHaveOneNamedZone() {
        account.grant("café", 100).expect(201);
        moveTo(ZONE);
        openAccount();
        tab.driver().navigate().refresh();
        tab.shows("Times in " + ZONE);

        tab.click("Grant credits");
        tab.fill("Credits", "5");
        tab.fill("Id", "dated");
        tab.fill("Expires", "11302099\n");
        tab.shows("105 available");
        assertThat(account.get("grants/dated").text("expires_at")).startsWith("2099-11-30T15:15:00");

        tab.click("Export");
        tab.click("Export");
        Tab.eventually(() -> assertThat(DOWNLOADS.resolve(account.id() + "-entries-Australia-Eucla.csv"))
                .content()
                .startsWith("\uFEFFaccount,")
                .isEqualTo(account.get("entries.csv?spreadsheet=true&time_zone=" + ZONE)
                        .body()));
    }

    @Test
    void aClosesFileIsNamedForItsZoneAndSaysIfItIsProvisional() {
        YearMonth running = YearMonth.now(ZoneId.of(ZONE));
        YearMonth closed = running.minusMonths(2);

        for (YearMonth month : List.of(running, closed)) {
            tab.open("/month-end?time_zone=" + ZONE + "&month=" + month);
            tab.click("Export by account");
            tab.click("Export");
            String name = (month.equals(closed) ? "" : "PROVISIONAL-") + "close-" + month + "-Australia-Eucla.csv";
            tab.shows("Exported " + name);
            Tab.eventually(() -> assertThat(DOWNLOADS.resolve(name)).content().startsWith("\uFEFFaccount,"));
        }
    }

    private void moveTo(String zone) {
        tab.driver().executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
    }
}
