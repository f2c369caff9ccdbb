package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ENTER;

import creditledger.harness.Account;
import creditledger.harness.Cleanup;
import creditledger.harness.Node;
import creditledger.harness.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Date fields, downloads and file fields are where browsers differ. All of it is done by keyboard. */
@Tag("browser")
class FirefoxIT {
    private static final String ZONE = "Australia/Eucla";

    @Test
    void datesAreTypedAndFilesAreSavedAndChosen() throws IOException {
        Account account = Shared.client().newAccount();
        account.grant("café", 100).expect(201);
        Path downloads = Cleanup.temporaryFolder();
        try (Firefox firefox = new Firefox(downloads, ZONE)) {
            firefox.open(Shared.node().url() + "/console#/accounts/" + account.id());
            firefox.type("[name=key]", Node.ADMIN_KEY, ENTER);

            firefox.type(".heading .primary", ENTER);
            firefox.type("[name=expires_at]", "11302099");
            firefox.type("[name=amount]", "5", ENTER);
            firefox.shows("105 available");
            assertThat(account.entries().get(1).at("/grant/expires_at").asString())
                    .startsWith("2099-11-30T15:15:00");

            firefox.evaluate("[...document.querySelectorAll('button')].find(e => e.innerText === 'Export').click()");
            firefox.type("dialog [name=from]", "01012020");
            firefox.type("dialog [name=from_time]", "0130P");
            firefox.type("dialog .primary", ENTER);
            Tab.eventually(() -> assertThat(downloads.resolve(account.id() + "-entries-Australia-Eucla.csv"))
                    .content()
                    .isEqualTo(account.get("entries.csv?spreadsheet=true&time_zone=" + ZONE)
                            .body()));
            assertThat(firefox.evaluate("performance.getEntriesByType('resource').map(e => e.name).join()")
                            .asString())
                    .contains("entries.csv?from=2020-01-01T04%3A45%3A00.000Z");

            firefox.open(Shared.node().url() + "/console#/month-end");
            firefox.shows("Export by account");
            firefox.type(".heading button", ENTER);
            firefox.type("dialog .primary", ENTER);
            Tab.eventually(() -> assertThat(downloads).isDirectoryContaining("glob:**close-*-Australia-Eucla.csv"));

            importACorrectedFile(firefox, account, downloads.resolve("balances.csv"));
        }
    }

    private static void importACorrectedFile(Firefox firefox, Account account, Path file) throws IOException {
        firefox.open(Shared.node().url() + "/console#/import");
        firefox.shows("CSV file");
        for (String amount : List.of("700", "7")) {
            firefox.chooseFile(Files.writeString(file, "account,amount\n" + account.id() + "," + amount));
            Tab.eventually(
                    () -> assertThat(firefox.evaluate("document.body.innerText").asString())
                            .doesNotContain("Largest rows"));
            firefox.type("form .primary", ENTER);
            firefox.shows("Largest rows");
        }
        firefox.type("[aria-live] .primary", ENTER);
        firefox.type("dialog .primary", ENTER);
        firefox.shows("The file has been imported");
        assertThat(account.funds()).isEqualTo("112/0");
    }
}
