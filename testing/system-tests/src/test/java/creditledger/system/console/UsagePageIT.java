package creditledger.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class UsagePageIT extends InBrowser {
    private static final String TOTALS = ".usage tbody tr";

    @Test
    void aTeamsOwnerSeesUsageByAnyLabelAndAMemberOnlyTheirOwn() {
        account.write("allowances", Json.object("operation_id", "pro", "amount", 500, "every", "month"))
                .expect(201);
        account.write("limits/seat", Json.object("amount", 100, "every", "month", "per", "member"))
                .expect(200);
        account.charge("anns", 30, "reason", "private", "labels", Map.of("member", "ann", "model", "<b>large"))
                .expect(201);
        account.charge("bobs", 50, "labels", Map.of("member", "bob")).expect(201);
        account.charge("nobodys", 4).expect(201);
        account.refund("bobs", "ticket", "amount", 5).expect(201);

        followLink(Map.of());
        tab.shows("421 available", "500 credits a month Renews in", "bobs member: bob 50 5 refunded");
        tab.shows(TOTALS, List.of("All 5 84"));
        tab.click("By member");
        List<String> byMember = List.of("Total 5 84", "bob 5 50", "ann 0 30", "With no member 0 4");
        tab.shows(TOTALS, byMember);
        tab.driver().navigate().refresh();
        tab.shows(TOTALS, byMember);
        tab.driver().findElement(By.cssSelector(".usage .plot")).sendKeys(Keys.ARROW_LEFT);
        tab.shows(": 84 (bob 50, ann 30, With no member 4)");
        for (String period : List.of("Last 24 hours", "Last 12 months")) {
            tab.driver().findElement(By.xpath("//option[. = '" + period + "']")).click();
            Tab.eventually(() -> assertThat(tab.driver().findElements(By.cssSelector("rect.series-0")))
                    .hasSize(period.contains("24") ? 24 : 12));
            tab.shows(TOTALS, byMember);
        }

        followLink(Map.of("member", "ann"));
        tab.shows("The usage is yours (member: ann)", "421 available", "70 30 used");
        tab.fill("By label", "model\n");
        tab.shows(TOTALS, List.of("<b>large 0 30"));
        assertThat(tab.texts("main").get(0)).doesNotContain("bob", "private", "admin");
        tab.shows("main a, main button, [role=alert]", List.of("In total", "By member", "By model"));
    }

    @Test
    void theSmallerGroupsAreAddedUpAndStaffGetNoControlsHereEither() {
        account.grant("pay", 100).expect(201);
        IntStream.rangeClosed(1, 9)
                .forEach(n -> account.charge("job-" + n, n, "labels", Map.of("seat", "s" + n))
                        .expect(201));

        tab.open("/accounts/" + account.id() + "/usage?by=seat");

        tab.shows("Total 0 45 s9 0 9", "s4 0 4 3 others 0 6");
        tab.click("List all");
        tab.shows("s4 0 4 s3 0 3 s2 0 2 s1 0 1");
        tab.driver().findElement(By.cssSelector(".usage .plot")).sendKeys(Keys.ARROW_LEFT);
        tab.shows(
                ".readout",
                List.of(tab.texts(".axis.x span").get(2) + ": 45 (s9 9, s8 8, s7 7, s6 6, s5 5, s4 4, 3 others 6)"));
        tab.shows("main a, main button", List.of("In total", "By seat"));
    }

    private void followLink(Map<String, String> labels) {
        String token = client.post(account.path("tokens"), Json.object("scopes", List.of("read"), "labels", labels))
                .expect(201)
                .text("token");
        tab.driver().get("about:blank");
        tab.driver().get(tab.console() + "#/accounts/" + account.id() + "/usage?token=" + token);
    }
}
