package creditledger.command.account;

import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.value.Allowance.Period.MONTH;
import static creditledger.sample.Sample.allowance;
import static creditledger.testkit.AccountFixture.given;
import static java.time.ZoneOffset.UTC;

import creditledger.api.entry.EntryView;
import creditledger.testkit.AccountFixture;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesProvider;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A Java update can bring new rules for a zone while a period is under way. */
class ChangedZoneRulesTest {
    private static final class Country extends ZoneRulesProvider {
        static final String ZONE = "Test/Country";

        ZoneRules rules = UTC.getRules();

        @Override
        protected Set<String> provideZoneIds() {
            return Set.of(ZONE);
        }

        @Override
        protected ZoneRules provideRules(String zone, boolean forCaching) {
            return rules;
        }

        @Override
        protected NavigableMap<String, ZoneRules> provideVersions(String zone) {
            return new TreeMap<>(Map.of("latest", rules));
        }
    }

    @Test
    void aBoundaryThatHasMovedAnHourLaterBringsNoExtraPeriod() {
        Country country = new Country();
        ZoneRulesProvider.registerProvider(country);
        AccountFixture account =
                given(allowance("plan", 100, MONTH).inZone(Country.ZONE).start());
        var clocksGoBack =
                ZoneOffsetTransition.of(LocalDateTime.parse("2030-01-15T02:00"), UTC, ZoneOffset.ofHours(-1));
        country.rules = ZoneRules.of(UTC, UTC, List.of(), List.of(clocksGoBack), List.of());

        account.whenTimeReaches(Instant.parse("2030-02-02T00:00:00Z"))
                .expectEntries(GRANT_EXPIRED, GRANTED)
                .expect(EntryView::expiresAt, Instant.parse("2030-03-01T01:00:00Z"));
    }
}
