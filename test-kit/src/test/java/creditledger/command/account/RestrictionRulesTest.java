package creditledger.command.account;

import static creditledger.api.event.EntryType.GRANTED;
import static creditledger.api.value.Allowance.Period.MONTH;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capturePart;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.creditLimit;
import static creditledger.sample.Sample.extend;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.labelled;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.report;
import static creditledger.sample.Sample.restrictedGrant;
import static creditledger.sample.Sample.where;
import static creditledger.testkit.AccountFixture.given;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.OpenBudget;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Outcome;
import creditledger.testkit.AccountFixture;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RestrictionRulesTest {
    private static final LabelFilter MEDIA = where("product", "image", "video");

    private static KeyedCommand forProduct(String product, KeyedCommand.Labelled command) {
        return labelled(command, "product", product);
    }

    @Test
    void everyEntryOfAnOperationCarriesItsLabels() {
        AccountFixture account = given(
                        grant("g", 10),
                        forProduct("image", authorize("job", 4)),
                        extend("job", 1, null),
                        capturePart("job", 1))
                .andDeclined(extend("job", 99, null), Refusal.INSUFFICIENT_CREDITS)
                .after(900)
                .and(report("job", Outcome.COMPLETED, 2L), refund("job", "ok"))
                .andDeclined(forProduct("image", charge("big", 99)), Refusal.INSUFFICIENT_CREDITS);
        assertThat(account.entries())
                .hasSize(9)
                .filteredOn(entry -> entry.sequence() > 1)
                .allSatisfy(entry -> assertThat(EntryView.of(entry).labels()).isEqualTo(Map.of("product", "image")));
    }

    @Test
    void aRestrictedGrantServesOnlyOperationsWithOneOfItsValuesForEachKey() {
        LabelFilter both = new LabelFilter(Map.of("product", List.of("image"), "model", List.of("small", "large")));
        AccountFixture account = given(restrictedGrant("g", 10, both, null), grant("any", 3));
        account.when(forProduct("image", charge("a", 4)))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS)
                .expect(EntryView::drawable, 3L);
        account.when(forProduct("image", labelled(charge("b", 4), "model", "large")))
                .expectAllocations(part("g", 4))
                .expectBalance(9, 0)
                .expect(entry -> entry.balance().restricted(), 6L);
    }

    @Test
    void theOrderIsPriorityThenRestrictedThenExpiry() {
        given(
                        grant("soon", 1, at(10)),
                        restrictedGrant("late", 1, MEDIA, at(99)),
                        restrictedGrant("early", 1, where("product", "video"), at(50)),
                        grant("first", 1, 10, null))
                .when(forProduct("video", charge("job", 4)))
                .expectAllocations(part("first", 1), part("early", 1), part("late", 1), part("soon", 1));
    }

    @Test
    void restrictedCreditsRepayNoDebtAndGoIntoNoBudget() {
        AccountFixture account = given(creditLimit(5), charge("job", 4));
        account.when(restrictedGrant("g", 10, MEDIA, null))
                .expectEntries(GRANTED)
                .expectBalance(10, 0)
                .expectDebt(4);
        account.when(charge("text", 1)).expectAllocations(part("_debt", 1)).expectBalance(10, 0);
        account.when(new OpenBudget(ACCOUNT, newKey(), "trip", "eu", 1, 0))
                .expectDeclined(Refusal.INSUFFICIENT_CREDITS)
                .expect(EntryView::drawable, 0L);
    }

    @Test
    void aRefundMakesOneGrantForEachRestrictionAndEachCanBeRefundedToAgain() {
        AccountFixture account = given(
                        restrictedGrant("media", 4, MEDIA, at(10)),
                        grant("any", 6, at(10)),
                        forProduct("image", charge("job", 10)))
                .after(10);
        account.when(refund("job", "ok"))
                .expectAllocations(part("_refund.4", 6), part("_refund.4.2", 4))
                .expect(entry -> entry.balance().restricted(), 4L);
        account.and(forProduct("video", charge("again", 4)))
                .when(refund("again", "ok"))
                .expectAllocations(part("_refund.4.2", 4))
                .expect(entry -> entry.balance().restricted(), 4L);
    }

    @Test
    void carriedCreditsStayRestricted() {
        given(allowance("plan", 10, MONTH).rollingOver(4).applyingTo(MEDIA).start())
                .whenMonthsPass(1)
                .expect(entry -> entry.balance().restricted(), 14L);
    }

    @Test
    void aHundredRestrictionsRefuseAnotherButNoRefund() {
        AccountFixture account = given(restrictedGrant("spent", 1, MEDIA, null), forProduct("image", charge("job", 1)))
                .and(IntStream.range(0, 100)
                        .mapToObj(i -> restrictedGrant("g" + i, 1, where("n", "v" + i), null))
                        .toArray(GrantCredits[]::new));
        account.when(restrictedGrant("more", 1, MEDIA, null)).expectDeclined(Refusal.LIMIT_EXCEEDED);
        account.when(restrictedGrant("alike", 1, where("n", "v7"), null)).expectEntries(GRANTED);
        account.when(refund("job", "ok")).expectBalance(102, 0);
    }
}
