package creditledger.query.reporting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.api.command.GrantCredits;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.value.Category;
import creditledger.api.value.Price;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.sample.Sample;
import creditledger.store.AccountAppend;
import creditledger.store.Appender;
import creditledger.store.EntryReader;
import creditledger.store.NewEntry;
import creditledger.testkit.AccountFixture;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
                    IntStream.range(0, 24).mapToObj(seed -> RandomLedger.of("account-" + seed, seed)),
                    Stream.of(disputed()))
            .toList();
    private static final QueryNode NODE = new QueryNode(Postgres.migrated("ledger"), Postgres.migrated("query"));

    @BeforeAll
    static void project() {
        List<AccountAppend> appends = ACCOUNTS.stream()
                .map(entries -> new AccountAppend(
                        entries.get(0).account(),
                        EntryHash.START,
                        entries.stream().map(NewEntry::of).toList(),
                        null,
                        false,
                        false))
                .toList();
        QueryNode.eventually()
                .until(() -> NODE.get(Appender.class)
                        .append(NODE.get(EntryReader.class).lookUp(List.of()).now(), appends)
                        .isEmpty());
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
                        "debt_repaid repay");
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
    void theCloseTheGrantsAndTheDailyUsageAgreeWithTheBalances() {
        assertThat(NODE.column(year("""
                        select (b.granted, b.expired, b.revoked) = (c.granted, c.expired, c.revoked)
                           and b.available + b.reserved - b.debt + b.captured - b.refunded = c.closing + c.consumed - c.refunded
                           and (b.reserved > 0 or b.available = c.closing)
                           and (b.expired, b.revoked) = (select sum(expired), sum(revoked) from reporting.credit_grant g where g.account = b.account)
                           and (b.captured, b.refunded) = (select sum(captured), sum(refunded) from reporting.daily_usage u where u.account = b.account)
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

    private static String year(String query) {
        return query.formatted("'%s', '%s'".formatted(RandomLedger.START, END));
    }

    private static BigInteger paid(String currency) {
        return ACCOUNTS.stream()
                .flatMap(List::stream)
                .filter(entry -> entry.event() instanceof CreditsGranted)
                .map(entry -> entry.event().grant().price())
                .filter(price -> price != null && price.currency().equals(currency))
                .map(price -> BigInteger.valueOf(price.amount()))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }
}
