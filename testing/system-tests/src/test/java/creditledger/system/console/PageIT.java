package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** What holds for every page and every dialog. */
class PageIT extends InBrowser {
    @Test
    void aPageSaysWhileItIsStaleAndRecoversByItself() {
        account.grant("pay", 100).expect(201);
        openAccount();
        tab.shows("100 available");

        try {
            setOffline(true);
            tab.shows("may be out of date", "The ledger does not answer", "100 available");
            assertThat(tab.texts(".live:not(.stale)")).isEmpty();
            account.charge("job", 30).expect(201);
        } finally {
            setOffline(false);
        }

        tab.shows("70 available");
        tab.shows(".stale", List.of());
        assertThat(tab.texts("body").get(0)).doesNotContain("out of date");
    }

    @Test
    void theOutcomeOfASlowSaveIsShownWhateverIsPressedMeanwhile() {
        account.grant("pay", 100).expect(201);
        openAccount();
        tab.run("""
                const real = fetch;
                window.fetch = async (url, options) => {
                  if (options.headers['Idempotency-Key']) await new Promise((resolve) => (window.answer = resolve));
                  return real(url, options);
                };
                """);

        tab.click("Grant credits");
        tab.fill("Credits", "5");
        tab.fill("Id", "taken\n");
        Tab.eventually(
                () -> assertThat(tab.run("return Boolean(window.answer)")).isEqualTo(true));
        account.grant("taken", 1).expect(201);
        tab.shows("dialog button:disabled", List.of("Cancel"));
        tab.press(Keys.ESCAPE);
        assertThat(tab.texts("dialog[open]")).hasSize(1);
        tab.driver().navigate().back();
        tab.shows("dialog[open]", List.of());
        tab.run("answer(); delete window.answer");
        Tab.eventually(() -> assertThat(tab.texts("dialog[open] [role=alert]")).hasSize(1));

        tab.fill("Id", "another\n");
        tab.press(Keys.ESCAPE, Keys.ESCAPE);
        Tab.eventually(() -> tab.run("answer()"));
        Tab.eventually(() ->
                assertThat(tab.texts("#toasts p")).singleElement().asString().contains("5 promotional credits"));
        assertThat(account.funds()).isEqualTo("106/0");
    }

    @Test
    void aRedrawWaitsForAClickToEnd() {
        account.grant("pay", 100).expect(201);
        account.authorize("job", 7).expect(201);
        openAccount();
        var release = tab.driver().findElement(By.cssSelector("[aria-label='Release job']"));
        tab.run("""
                const real = fetch;
                window.fetch = async (url, options) => {
                  const response = await real(url, options);
                  if (String(url).includes('/operations?')) setTimeout(() => (window.loaded = true), 300);
                  return response;
                };
                """);

        new Actions(tab.driver()).clickAndHold(release).perform();
        account.authorize("second", 1).expect(201);
        Tab.eventually(() -> assertThat(tab.run("return window.loaded")).isEqualTo(true));
        new Actions(tab.driver()).release().perform();

        tab.shows("dialog h2", List.of("Release job"));
        tab.shows("second");
    }

    @Test
    void backAndReloadKeepTheChoicesTheListAndThePlace() {
        account.grant("pay", 100).expect(201);
        IntStream.range(0, 30).forEach(n -> account.authorize("job-" + n, 1).expect(201));
        openAccount();
        tab.click("7 days");
        tab.click("Show more");
        Tab.eventually(() -> assertThat(tab.texts("[aria-label^=Release]")).hasSize(15));
        tab.run("scrollTo(0, 400)");
        Tab.eventually(() ->
                assertThat(tab.run("return Math.round(history.state.scroll)")).isEqualTo(400L));
        String view = "return [scrollY, ...[...document.querySelectorAll('[aria-pressed=true], [aria-label^=Release]')]"
                + ".map(e => e.ariaLabel ?? e.textContent)].join()";
        Object before = tab.run(view);
        assertThat(before).asString().startsWith("400,").contains("7 days", "Release job-14");

        tab.open("/overview");
        tab.driver().navigate().back();
        Tab.eventually(() -> assertThat(tab.run(view)).isEqualTo(before));

        tab.driver().navigate().refresh();
        Tab.eventually(() -> assertThat(tab.run(view)).isEqualTo(before));
    }

    @Test
    void aTimeToComeTicksByTheLedgersClockWhateverTheReadersSays() {
        account.grant("pay", 100).expect(201);
        account.authorize("job", 7, "ttl_seconds", 80).expect(201);
        tab.run("const real = Date.now; Date.now = () => real() + 86_400_000");
        openAccount();

        Tab.eventually(() -> assertThat(tab.texts(".ticking")).anyMatch(text -> text.matches("in \\d+ seconds")));
        List<String> first = tab.texts(".ticking");

        Tab.eventually(() -> assertThat(tab.texts(".ticking")).isNotEqualTo(first));
    }

    private void setOffline(boolean offline) {
        tab.driver().executeCdpCommand("Network.enable", Map.of());
        tab.driver()
                .executeCdpCommand(
                        "Network.emulateNetworkConditions",
                        Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }
}
