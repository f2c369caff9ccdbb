package creditledger.query.reporting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.api.command.CloseBudget;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.entry.Entry;
import creditledger.api.event.AllowanceEvent.AllowanceStarted;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.region.Budget;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Price;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.sample.Sample;
import creditledger.testkit.AccountFixture;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CloseTest {
    private static final Instant END = RandomLedger.START.plus(Duration.ofDays(400));
    private static final String FIGURES = """
            select concat_ws(' ', account, grant_id, category, unit, f.key, f.value)
            from reporting.grant_close('%s', '%s', %s) c, jsonb_each(to_jsonb(c)) f
            where jsonb_typeof(f.value) = 'number' and f.value <> '0'
            """;
    private static final List<List<Entry>> ACCOUNTS = Stream.concat(
                    IntStream.range(0, 36).mapToObj(seed -> RandomLedger.of("account-" + seed, seed, seed % 2 == 1)),
                    Stream.of(disputed(), annual(), carried(), restricted(), rounded(), reportedLate()))
            .toList();
    private static final QueryNode NODE = new QueryNode(Postgres.migrated("ledger"), Postgres.migrated("query"));

    @BeforeAll
    static void project() {
        ACCOUNTS.forEach(NODE::append);
        NODE.awaitCaughtUp();
    }

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @Test
    void theRandomLedgersReachTheHardCases() {
        assertThat(NODE.column("""
                        select distinct concat_ws(' ', type, move, case when grant_id ~ '^_refund' then 'again' end)
                        from reporting.grant_movement
                        """))
                .contains(
                        "refunded reissue_out again",
                        "refunded revoke",
                        "captured expire",
                        "captured revoke",
                        "charged_back charge_back",
                        "charged_back charge_back again",
                        "refunded unborrow",
                        "refunded exchange_in",
                        "reservation_expired exchange_in",
                        "debt_repaid repay",
                        "granted schedule",
                        "allowance_started schedule",
                        "revoked unschedule",
                        "charged_back unschedule",
                        "grant_extended carry",
                        "reservation_expired carry",
                        "settled settle",
                        "settled unsettle",
                        "settled overdraw",
                        "settled expire",
                        "settled unexpire",
                        "budget_forced unbudget",
                        "budget_refunded reissue_out");
        assertThat(NODE.column("select distinct account from reporting.credit_grant where grant_id like '_refund.%.2'"))
                .hasSizeGreaterThan(3);
        assertThat(NODE.column(
                        year("select 1 from reporting.grant_close(%s) group by account, grant_id having count(*) = 3")))
                .as("grants with value in two currencies")
                .isNotEmpty();
    }

    /** The bookkeeper ignores every entry after the period, so this also shows that none of them changes its close. */
    @Test
    void anyPeriodsCloseIsWhatBookingEveryPostingInTurnGives() {
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            Instant from = RandomLedger.START.plus(Duration.ofDays(round == 0 ? 0 : random.nextInt(RandomLedger.DAYS)));
            Instant to = round == 0 ? END : from.plus(Duration.ofDays(1 + random.nextInt(45)));
            assertThat(NODE.column(FIGURES.formatted(from, to, "null")).stream().sorted())
                    .isNotEmpty()
                    .isEqualTo(ACCOUNTS.stream()
                            .flatMap(entries -> Bookkeeper.close(entries, from, to))
                            .sorted()
                            .toList());
            assertThat(NODE.column(FIGURES.formatted(from, to, "'account-" + round + "'")).stream()
                            .sorted())
                    .isEqualTo(Bookkeeper.close(ACCOUNTS.get(round), from, to)
                            .sorted()
                            .toList());
        }
    }

    @Test
    void everyMonthAddsUpAndOpensWhereTheLastOneClosed() {
        assertThat(NODE.column("""
                        select opening + granted - consumed + refunded - expired - revoked + reissued = closing
                           and opening = lag(closing, 1, 0) over (partition by account, category, unit order by month)
                        from generate_series(timestamp '2019-12-01', '2020-07-01', '1 month') month,
                             reporting.account_close(month at time zone 'America/New_York',
                                                     (month + '1 month') at time zone 'America/New_York')
                        """)).containsOnly("t");
    }

    @Test
    void allMoneyThatWasPaidIsEarnedLostRevokedOrStillOwed() {
        assertThat(NODE.column(year("""
                        select unit || ' ' || sum(consumed - refunded + expired + revoked + closing) || ' ' || sum(reissued)
                        from reporting.total_close(%s) where unit in ('EUR', 'USD') group by unit order by unit
                        """))).containsExactly("EUR " + paid("EUR") + " 0", "USD " + paid("USD") + " 0");
    }

    @Test
    void aWhollyUsedGrantEarnsExactlyItsPrice() {
        assertThat(NODE.column(year("""
                        select m.consumed - m.refunded = g.price_amount
                        from reporting.grant_close(%1$s) c join reporting.credit_grant g using (account, grant_id)
                        join reporting.grant_close(%1$s) m using (account, grant_id)
                        where c.unit = 'credits' and c.consumed - c.refunded = g.amount and m.unit = g.price_currency
                        """))).containsOnly("t");
    }

    @Test
    void aWholeChargebackLeavesNoneOfThePriceEarnedDeferredOrBreakage() {
        assertThat(NODE.column(year("""
                        select (consumed - refunded, expired, closing) = (0, 0, 0) from reporting.grant_close(%s)
                        where unit <> 'credits'
                          and (account, grant_id) in (select account, operation_id from reporting.ledger_entry where whole)
                        """))).hasSizeGreaterThan(20).containsOnly("t");
    }

    @Test
    void aGrantThatIsDisputedAfterItExpiredLeavesRevenueAndBreakageAndSoDoesItsReissuedValue() {
        String figures = """
                select concat_ws(' ', grant_id, unit, opening, granted, consumed, refunded, expired, revoked, reissued, closing)
                from reporting.grant_close('%s', '%s', 'disputed') order by grant_id, unit""";
        Instant dispute = RandomLedger.START.plus(Duration.ofDays(3));

        assertThat(NODE.column(figures.formatted(RandomLedger.START, dispute)))
                .containsExactly(
                        "_refund.4 XTS 0 0 0 0 0 0 100 100",
                        "_refund.4 credits 0 0 0 0 0 0 10 10",
                        "pay XTS 0 1000 300 100 700 0 -100 0",
                        "pay credits 0 100 30 10 70 0 -10 0");
        assertThat(NODE.column(figures.formatted(dispute, END)))
                .containsExactly(
                        "_refund.4 XTS 100 0 0 0 0 100 0 0",
                        "_refund.4 credits 10 0 10 0 0 0 0 0",
                        "pay XTS 0 0 0 200 -700 900 0 0",
                        "pay credits 0 0 0 30 0 30 0 0");
    }

    @Test
    void aYearSoldUpFrontIsDeferredWholeAndEndingItRevokesThePeriodsThatHadNotStarted() {
        assertThat(NODE.column(
                        "select price_amount from reporting.credit_grant where account = 'annual' order by starts_at"))
                .containsExactly("833", "833", "834", "833", "833", "834", "833", "833", "834", "833", "833", "834");
        assertThat(figures("annual", 0, 20))
                .containsExactly("XTS 0 10000 416 0 0 0 9584", "credits 0 1200 50 0 0 0 1150");
        assertThat(figures("annual", 20, 400))
                .containsExactly("XTS 9584 0 0 0 1250 8334 0", "credits 1150 0 0 0 150 1000 0");
    }

    @Test
    void carriedCreditsKeepTheirOwnPeriodsValueAndAreNotSoldAgain() {
        assertThat(figures("carried", 0, 20)).containsExactly("XTS 0 1000 0 0 0 0 1000", "credits 0 100 0 0 0 0 100");
        assertThat(figures("carried", 20, 400))
                .as("40 carry at 10 each, beside 200 new ones at 5, and 50 are spent")
                .containsExactly("XTS 1000 1000 450 0 600 0 950", "credits 100 200 50 0 60 0 190");
    }

    @Test
    void eachOfARefundsGrantsInheritsTheValueOfTheGrantsWithItsRestriction() {
        assertThat(NODE.column(year("""
                        select concat_ws(' ', applies_to, closing)
                        from reporting.grant_close(%s, 'restricted') join reporting.credit_grant using (account, grant_id)
                        where unit = 'XTS' and closing > 0 order by closing
                        """))).containsExactly("70", "{\"product\": [\"image\"]} 500");
    }

    @Test
    void aPartialChargebackReversesNoMoreThanTheRoundedRevenueThatWasEarned() {
        assertThat(figures("rounded", 0, 1)).containsExactly("XTS 0 3 0 0 0 3 0", "credits 0 6 3 0 0 3 0");
        assertThat(figures("rounded", 1, 400)).containsExactly("credits 0 0 0 2 0 2 0");
    }

    @Test
    void spendingThatIsReportedAfterItsCreditsExpiredTurnsBreakageIntoRevenue() {
        assertThat(figures("late", 0, 4)).containsExactly("XTS 0 1000 0 0 1000 0 0", "credits 0 100 0 0 100 0 0");
        assertThat(figures("late", 4, 400)).containsExactly("XTS 0 0 300 0 -300 0 0", "credits 0 0 30 0 -30 0 0");
    }

    @Test
    void theCloseTheGrantsAndTheDailyUsageAgreeWithTheBalances() {
        assertThat(NODE.column(year("""
                        select (b.granted, b.expired, b.revoked) = (c.granted, c.expired, c.revoked)
                           and b.available + b.reserved + b.budgeted + b.scheduled - b.debt + b.captured - b.refunded = c.closing + c.consumed - c.refunded
                           and (b.reserved + b.budgeted > 0 or b.available + b.scheduled = c.closing)
                           and (b.expired, b.revoked, b.scheduled, b.restricted) = (
                                 select sum(expired), sum(revoked), sum(scheduled), sum(remaining * (applies_to is not null)::int)
                                 from reporting.credit_grant g where g.account = b.account)
                           and (b.captured, b.refunded) = (select coalesce(sum(captured), 0), coalesce(sum(refunded), 0) from (
                                 select account, captured, refunded from reporting.daily_usage
                                 union all
                                 select account, amount * (move in ('settle', 'overdraw'))::int, amount * (move in ('refund', 'unsettle', 'forgive'))::int
                                 from reporting.grant_movement where type in ('settled', 'budget_refunded', 'debt_refunded')) u
                               where u.account = b.account)
                           and b.granted = (select sum(amount) from reporting.grant_movement m where m.account = b.account and move = 'grant')
                        from reporting.account_balance b join (
                          select account, sum(granted) granted, sum(consumed) consumed, sum(refunded) refunded,
                                 sum(expired) expired, sum(revoked) revoked, sum(closing) closing
                          from reporting.account_close(%s) where unit = 'credits' group by 1) c using (account)
                        """))).hasSameSizeAs(ACCOUNTS).containsOnly("t");
    }

    @Test
    void aPeriodThatEndsBeforeItStartsIsRefused() {
        assertThatThrownBy(() -> NODE.column("select unit from reporting.total_close('2020-02-01', '2020-01-01')"))
                .hasMessageContaining("A period must end after it starts");
    }

    private static List<Entry> disputed() {
        var grant = new GrantCredits(
                Sample.ACCOUNT, Sample.newKey(), "pay", 100, Sample.at(60), 50, Category.PAID, new Price(1000, "XTS"));
        return RandomLedger.moved(
                "disputed",
                AccountFixture.given(grant, Sample.charge("job", 30))
                        .withTheTimerStuckFor(Duration.ofDays(1))
                        .and(Sample.refund("job", 10, "ticket"))
                        .withTheTimerStuckFor(Duration.ofDays(3))
                        .and(Sample.chargeback("pay")));
    }

    private static List<Entry> annual() {
        var year = Sample.allowance("year", 100, Allowance.Period.MONTH)
                .forPeriods(12)
                .priced(10_000, "XTS");
        return RandomLedger.moved(
                "annual",
                AccountFixture.given(year.start(), Sample.charge("job", 50))
                        .withTheTimerStuckFor(Duration.ofDays(40))
                        .and(Sample.endAllowance("year", EndAllowance.When.NOW)));
    }

    private static List<Entry> carried() {
        var plan = Sample.allowance("plan", 100, Allowance.Period.MONTH)
                .rollingOver(40)
                .priced(1000, "XTS");
        return RandomLedger.moved(
                "carried",
                AccountFixture.given(plan.start(), Sample.changeAllowance("plan", 200, 0L))
                        .withTheTimerStuckFor(Duration.ofDays(40))
                        .and(Sample.charge("job", 50)));
    }

    private static List<Entry> restricted() {
        return RandomLedger.moved(
                "restricted",
                AccountFixture.given(
                                priced("any", 10, 70, null),
                                priced("image", 10, 500, Sample.where("product", "image")),
                                Sample.labelled(Sample.charge("job", 20), "product", "image"))
                        .withTheTimerStuckFor(Duration.ofDays(3))
                        .and(Sample.refund("job", "ticket")));
    }

    /** Each credit is worth half a minor unit, and the corrections get all three whole ones. */
    private static List<Entry> rounded() {
        AccountFixture account = AccountFixture.given(priced("pay", 6, 3, null));
        List.of("a", "b", "c").forEach(job -> account.and(Sample.charge(job, 1), Sample.revoke("pay", 1)));
        return RandomLedger.moved(
                "rounded", account.withTheTimerStuckFor(Duration.ofDays(1)).and(Sample.chargeback("pay", 2)));
    }

    private static List<Entry> reportedLate() {
        AccountFixture account = AccountFixture.given(
                priced("pay", 100, 1000, null),
                new OpenBudget(Sample.ACCOUNT, Sample.newKey(), "us-1", "us", 40, 0),
                new CloseBudget(Sample.ACCOUNT, Sample.newKey(), "us-1", true));
        Budget opened = account.entries().get(1).event().budget();
        Budget report = opened.reported(1, List.of(opened.lots().get(0).with(new LotUsage(30, 0, 0, 0), 0)));
        account.until(Sample.START.plus(Duration.ofDays(5)))
                .when(new SettleBudget(Sample.ACCOUNT, "us", report, false));
        return RandomLedger.moved("late", account);
    }

    /** A grant that lasts two days. */
    private static GrantCredits priced(String id, long amount, long price, @Nullable LabelFilter appliesTo) {
        return new GrantCredits(
                Sample.ACCOUNT,
                Sample.newKey(),
                id,
                amount,
                Sample.START.plus(Duration.ofDays(2)),
                50,
                Category.PAID,
                new Price(price, "XTS"),
                null,
                appliesTo);
    }

    /** An account's close between two days, counted from the start. */
    private static List<String> figures(String account, int fromDay, int toDay) {
        return NODE.column("""
                select concat_ws(' ', unit, opening, granted, consumed, refunded, expired, revoked, closing)
                from reporting.account_close('%s', '%s', '%s') order by unit""".formatted(
                        RandomLedger.START.plus(Duration.ofDays(fromDay)),
                        RandomLedger.START.plus(Duration.ofDays(toDay)),
                        account));
    }

    private static String year(String query) {
        return query.formatted("'%s', '%s'".formatted(RandomLedger.START, END));
    }

    private static BigInteger paid(String currency) {
        return ACCOUNTS.stream()
                .flatMap(List::stream)
                .map(entry -> entry.event() instanceof AllowanceStarted sale
                                && sale.allowance().periods() != null
                        ? sale.allowance().price()
                        : entry.event() instanceof CreditsGranted granted
                                ? granted.grant().price()
                                : null)
                .filter(price -> price != null && price.currency().equals(currency))
                .map(price -> BigInteger.valueOf(price.amount()))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }
}
