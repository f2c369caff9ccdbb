package example;

import static creditledger.api.event.EntryType.GRANT_EXPIRED;
import static creditledger.api.event.EntryType.RESERVATION_EXPIRED;
import static creditledger.api.refusal.Refusal.INSUFFICIENT_CREDITS;
import static creditledger.api.value.Allowance.Period.MONTH;
import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static creditledger.testkit.AccountFixture.given;

import org.junit.jupiter.api.Test;

class FreeTrialTest {
    @Test
    void aCrashedJobGivesItsCreditsBack() {
        given(grant("trial", 10, at(3600)), authorize("job", 7, 60))
                .whenSecondsPass(60)
                .expectEntries(RESERVATION_EXPIRED)
                .expectBalance(10, 0)
                .expectDeadlineAt(at(3600));
    }

    @Test
    void theTrialIsSpentBeforeWhatWasBought() {
        given(grant("bought", 100), grant("trial", 10, at(3600)))
                .when(charge("job", 25))
                .expectAllocations(part("trial", 10), part("bought", 15));
    }

    @Test
    void nothingCanBeSpentOnceTheTrialHasEnded() {
        var account = given(grant("trial", 10, at(3600)));
        account.whenSecondsPass(3600).expectEntries(GRANT_EXPIRED);
        account.when(authorize("job", 1)).expectDeclined(INSUFFICIENT_CREDITS);
    }

    @Test
    void halfOfAPlanCarriesOver() {
        given(allowance("pro", 1_000, MONTH).rollingOver(500).start(), charge("job", 100))
                .whenMonthsPass(1)
                .expectBalance(1_500, 0);
    }
}
