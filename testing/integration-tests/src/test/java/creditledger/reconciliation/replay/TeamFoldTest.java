package creditledger.reconciliation.replay;

import static creditledger.api.event.EntryType.CAPTURED;
import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.event.EntryType.LIMIT_REMOVED;
import static creditledger.api.event.EntryType.LIMIT_SET;
import static creditledger.api.event.EntryType.REFUNDED;
import static creditledger.api.event.EntryType.RELEASED;
import static creditledger.api.value.SpendingLimit.Window.DAY;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.creditLimit;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.labelled;
import static creditledger.sample.Sample.limit;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.removeLimit;
import static creditledger.sample.Sample.restrictedGrant;
import static creditledger.sample.Sample.where;
import static creditledger.testkit.AccountFixture.given;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.OpenBudget;
import creditledger.api.command.SetLimit;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.LimitCount;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** What the fold refuses of labels, restrictions and spending limits. */
class TeamFoldTest {
    private static final Instant MIDNIGHT = at(86_400);
    private static final LabelFilter IMAGES = where("product", "image");
    private static final String RESTRICTED = "'applies_to':{'product':['image']},";
    private static final String WRONG_COUNTS = "states counts of limits that its history does not give";
    private static final String WRONG_WINDOW = "counts in a window that is not on its limit's calendar";

    @Test
    void anOperationKeepsItsLabels() {
        Forgery history =
                Forgery.of(given(grant("pay", 10), labelled(authorize("job", 4), "member", "ann"), capture("job")));

        assertThat(history.replacing(CAPTURED, "ann", "bob").fault()).isEqualTo("changes its operation's labels");
    }

    @Test
    void restrictedCreditsServeOnlyTheOperationsThatMatch() {
        Forgery history = Forgery.of(
                given(restrictedGrant("pay", 10, IMAGES, null), labelled(charge("job", 4), "product", "image")));

        assertThat(history.replacing(CHARGED, "image", "video").fault())
                .isEqualTo("draws on credits that are restricted to other operations");
        assertThat(history.replacing(CHARGED, "product", "member").fault())
                .isEqualTo("draws on credits that are restricted to other operations");
    }

    @Test
    void restrictedCreditsGoIntoNoDebtOrBudget() {
        Forgery debt = Forgery.of(given(creditLimit(5), charge("job", 5), grant("pay", 10)));
        Forgery budget = Forgery.of(given(grant("pay", 10), budget()));

        for (Forgery history : new Forgery[] {debt, budget}) {
            assertThat(history.replacing(GRANTED, "'priority'", RESTRICTED + "'priority'")
                            .fault())
                    .isEqualTo("puts restricted credits into a debt or a budget");
        }
    }

    @Test
    void restrictedCreditsStaySoThroughARefund() {
        Forgery history = Forgery.of(given(
                        restrictedGrant("images", 3, IMAGES, at(10)),
                        grant("pay", 3, at(10)),
                        labelled(charge("job", 6), "product", "image"))
                .after(10)
                .and(refund("job", "ok")));

        assertThat(history.replacing(REFUNDED, "['image']", "['video']").fault())
                .isEqualTo("refunds credits with another restriction than they had");
    }

    @Test
    void aLimitsCountsAreNotTrusted() {
        Forgery history = Forgery.of(given(
                grant("pay", 100),
                limit("seat", 10, DAY, null, "member"),
                labelled(authorize("held", 3), "member", "ann"),
                labelled(charge("job", 4), "member", "ann"),
                release("held")));

        assertThat(history.counting(CHARGED, count("ann", 7, 4, MIDNIGHT)).fault())
                .isNull();
        assertThat(history.counting(CHARGED, count("ann", 6, 4, MIDNIGHT)).fault())
                .isEqualTo(WRONG_COUNTS);
        assertThat(history.counting(CHARGED, count("ann", 7, 7, MIDNIGHT)).fault())
                .isEqualTo(WRONG_COUNTS);
        assertThat(history.counting(CHARGED, count(null, 4, 4, MIDNIGHT)).fault())
                .isEqualTo(WRONG_COUNTS);
        assertThat(history.counting(CHARGED).fault()).isEqualTo(WRONG_COUNTS);
        assertThat(history.counting(RELEASED).fault()).isEqualTo(WRONG_COUNTS);
        assertThat(history.counting(GRANTED, count("ann", 1, 1, MIDNIGHT)).fault())
                .isEqualTo(WRONG_COUNTS);
    }

    @Test
    void noDrawPassesALimit() {
        Forgery history = Forgery.of(given(grant("pay", 100), limit("cap", 10, DAY), charge("job", 10)));

        assertThat(history.replacing(LIMIT_SET, "'amount':10", "'amount':9").fault())
                .isEqualTo("draws past a spending limit");
    }

    @Test
    void aWindowIsOnTheCalendarGiveOrTakeAChangeOfTheZonesRules() {
        Forgery inUtc = Forgery.of(given(grant("pay", 100), limit("seat", 10, DAY), charge("job", 4)));
        Forgery inParis = Forgery.of(given(
                grant("pay", 100),
                new SetLimit(ACCOUNT, newKey(), "seat", 10, DAY, "Europe/Paris", null, null),
                charge("job", 4)));

        assertThat(inUtc.counting(CHARGED, count(null, 4, 4, MIDNIGHT.minusSeconds(1)))
                        .fault())
                .isEqualTo(WRONG_WINDOW);
        assertThat(inParis.counting(CHARGED, count(null, 4, 4, MIDNIGHT)).fault())
                .isNull();
        assertThat(inParis.counting(CHARGED, count(null, 4, 4, at(43_200))).fault())
                .isEqualTo(WRONG_WINDOW);
    }

    @Test
    void onlyANewAmountKeepsALimitsCounts() {
        Forgery history = Forgery.of(given(limit("cap", 10, DAY), limit("cap", 20, DAY), removeLimit("cap")));

        assertThat(history.replacing(LIMIT_SET, "'sequence':1", "'sequence':2").fault())
                .isEqualTo("keeps or drops a limit's counts against the rules");
        assertThat(history.replacing(LIMIT_SET, "'day'", "'week'").fault())
                .isEqualTo("keeps or drops a limit's counts against the rules");
        assertThat(history.replacing(LIMIT_REMOVED, "cap", "other").fault())
                .isEqualTo("removes a limit that is not set");
    }

    @Test
    void aLimitAndAnOpenBudgetExcludeEachOther() {
        Forgery history = Forgery.of(given(grant("pay", 10), limit("cap", 10, DAY), removeLimit("cap"), budget()));

        assertThat(history.without(LIMIT_REMOVED).fault()).isEqualTo("leaves both a limit and an open budget");
    }

    private static OpenBudget budget() {
        return new OpenBudget(ACCOUNT, newKey(), "budget", "us", 5, 0);
    }

    private static LimitCount count(String member, long used, long byOperation, Instant resetsAt) {
        return new LimitCount("seat", 2, member, used, byOperation, resetsAt);
    }
}
