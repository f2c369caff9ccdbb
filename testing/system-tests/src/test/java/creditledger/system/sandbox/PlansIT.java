package creditledger.system.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Maintenance;
import creditledger.harness.Sandbox;
import creditledger.harness.Shared;
import creditledger.harness.Together;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Cases that billing systems get wrong. Each starts on the first of January. */
class PlansIT {
    private final Sandbox sandbox = Sandbox.shared();
    private final int year = sandbox.advanceToNewYear();
    private final Account account = sandbox.newAccount();

    @AfterEach
    void endThePlanAndReconcile() {
        account.write("allowances/plan/end", Json.object("when", "now"));
        assertThat(new Maintenance(sandbox.client())
                        .reconcile("account", account.id())
                        .list("findings"))
                .isEmpty();
    }

    @Test
    void aPlanFromThe31stRenewsOnTheLastDayOfShorterMonthsAndReturnsToThe31st() {
        sandbox.advanceTo(day(1, 31));
        startPlan(account, 100, "month");
        List<Instant> renewals = List.of(day(3, 1).minus(Duration.ofDays(1)), day(3, 31), day(4, 30), day(5, 31));

        for (Instant renewal : renewals) {
            sandbox.advanceTo(renewal.minusMillis(1));
            assertThat(drawable(account)).isEqualTo(100);
            sandbox.advanceTo(renewal);
            assertThat(drawable(account)).isEqualTo(100);
        }

        assertThat(timesOf("granted"))
                .startsWith(day(1, 31))
                .endsWith(renewals.toArray(Instant[]::new))
                .hasSize(5);
    }

    @Test
    void onARealClockNoCommandSeesBothPeriodsOrNeither() {
        Account real = Shared.newAccount();
        Instant now =
                Instant.parse(real.write("unfreeze", Json.object()).expect(200).text("recorded_at"));
        Instant renewal = now.plusMillis(1_500);
        startPlan(
                real, 100, "day", "starts_at", renewal.minus(Duration.ofDays(1)).toString());

        List<Set<Long>> seen = Together.run(4, i -> {
            Set<Long> amounts = new HashSet<>();
            do {
                amounts.add(drawable(real));
            } while (Instant.now().isBefore(renewal.plusMillis(400)));
            return amounts;
        });

        assertThat(seen).containsOnly(Set.of(100L));
        assertThat(drawable(real)).isEqualTo(100);
        assertThat(real.get("grants/_allowance.plan.2").expect(200).number("remaining"))
                .isEqualTo(100);
    }

    @Test
    void theCapLimitsWhatCarriesOverAndNotTheBalance() {
        startPlan(account, 1_000, "month", "rollover_cap", 1_080);
        account.charge("job", 100).expect(201);

        assertThat(IntStream.rangeClosed(2, 5).mapToObj(month -> availableAt(day(month, 1))))
                .containsExactly(1_900L, 2_080L, 2_080L, 2_080L);
    }

    @Test
    void aDailyPlanGrantsAtEachLocalMidnightOverBothClockChanges() {
        ZoneId zone = ZoneId.of("America/New_York");
        LocalDate first = LocalDate.of(year, 3, 1);
        LocalDate last = LocalDate.of(year, 11, 15);
        startPlan(
                account,
                10,
                "day",
                "time_zone",
                zone.getId(),
                "starts_at",
                first.atStartOfDay(zone).toInstant().toString());

        assertThat(availableAt(last.atTime(23, 59).atZone(zone).toInstant())).isEqualTo(10);

        assertThat(timesOf("granted"))
                .isEqualTo(first.datesUntil(last.plusDays(1))
                        .map(date -> date.atStartOfDay(zone).toInstant())
                        .toList());
    }

    @Test
    void aYearSoldUpFrontIsDeferredAtOnceAndItsPeriodsAddUpToThePrice() {
        startPlan(account, 100, "month", "periods", 12, "price", Json.object("amount", 100_003, "currency", "USD"));
        List<JsonNode> months = new ArrayList<>();

        for (int month = 1; month <= 12; month++) {
            account.charge("job-" + month, 100).expect(201);
            YearMonth closed = YearMonth.of(year, month);
            sandbox.advanceTo(
                    closed.plusMonths(1).atDay(1).atStartOfDay(ZoneOffset.UTC).toInstant());
            account.get("close?month=" + closed).expect(200).list("lines").stream()
                    .filter(line -> line.get("unit").asString().equals("USD"))
                    .forEach(months::add);
        }

        assertThat(months)
                .extracting(line -> line.get("granted").asLong())
                .startsWith(100_003L)
                .containsOnlyOnce(100_003L)
                .containsOnly(100_003L, 0L);
        assertThat(months)
                .extracting(line -> line.get("consumed").asLong())
                .containsExactly(
                        8_333L, 8_334L, 8_333L, 8_334L, 8_333L, 8_334L, 8_334L, 8_333L, 8_334L, 8_333L, 8_334L, 8_334L);
        assertThat(months.get(11).get("closing").asLong()).isZero();
        assertThat(account.funds()).isEqualTo("0/0");
    }

    @Test
    void aHoldAcrossTheRenewalIsCapturedAndItsRemainderCarriesOnlyIntoTheRoomLeft() {
        startPlan(account, 100, "month", "rollover_cap", 50);
        sandbox.advanceTo(day(1, 31));
        account.authorize("job", 80, "ttl_seconds", 2 * 86_400).expect(201);
        assertThat(availableAt(day(2, 1))).isEqualTo(120);
        account.charge("makes-no-room", 20).expect(201);

        Answer captured = account.capture("job", "amount", 10).expect(200);

        assertThat(captured.number("forfeited")).isEqualTo(40);
        assertThat(account.funds()).isEqualTo("130/0");
    }

    @Test
    void afterThreePeriodsWithoutALedgerTheBalancesAreThoseThatItWouldHaveHad() throws SQLException {
        Account served = sandbox.newAccount();
        startPlan(served, 1_000, "month", "rollover_cap", 1_500);
        served.charge("job", 300).expect(201);
        sandbox.advanceTo(day(4, 1));
        Answer expected = served.balance();
        served.write("allowances/plan/end", Json.object("when", "now")).expect(200);
        startPlan(account, 1_000, "month", "rollover_cap", 1_500);
        account.charge("job", 300).expect(201);

        // The time jumps with no stop at any deadline, as it does for a ledger that is down.
        sandbox.database().execute("update simulated_clock.clock set time = '" + day(7, 1) + "'");

        assertThat(drawable(account)).isEqualTo(2_500);
        assertThat(availableAt(day(7, 1))).isEqualTo(2_500);
        for (String total : List.of("available", "granted", "captured", "expired")) {
            assertThat(account.balance().number(total)).as(total).isEqualTo(expected.number(total));
        }
        assertThat(timesOf("granted")).containsExactly(day(4, 1), day(7, 1), day(7, 1), day(7, 1));
    }

    @Test
    void anUpgradeSentFourTimesAtOnceIsOneChangeWithNoMomentBetweenThePlans() {
        account.write("allowances", Json.object("operation_id", "basic", "amount", 100, "every", "month"))
                .expect(201);
        JsonNode end = account.item("allowances/basic/end", "upgrade", Json.object("when", "now"));
        JsonNode start = account.item(
                "allowances", "upgrade", Json.object("operation_id", "plan", "amount", 500, "every", "month"));

        List<List<Long>> seen = Together.run(
                8,
                i -> i % 2 == 0
                        ? sandbox.client().atomicBatch(end, start).list("results").stream()
                                .map(result -> result.get("status").asLong())
                                .toList()
                        : Stream.generate(() -> List.of(
                                        drawable(account), account.balance().number("available")))
                                .limit(20)
                                .flatMap(List::stream)
                                .toList());

        for (int i = 0; i < 8; i += 2) {
            assertThat(seen.get(i)).containsExactly(200L, 201L);
            assertThat(seen.get(i + 1)).isSubsetOf(100L, 500L);
        }
        assertThat(timesOf("allowance_ended")).hasSize(1);
        assertThat(timesOf("granted")).hasSize(2);
        assertThat(account.funds()).isEqualTo("500/0");
    }

    private static void startPlan(Account account, long amount, String every, Object... fields) {
        account.write(
                        "allowances",
                        Json.object(fields)
                                .put("operation_id", "plan")
                                .put("amount", amount)
                                .put("every", every))
                .expect(201);
    }

    /** What a command finds, which a read may trail. */
    private static long drawable(Account account) {
        return account.charge("too-much", 1_000_000).expect(402).number("available");
    }

    private long availableAt(Instant time) {
        sandbox.advanceTo(time);
        return account.balance().number("available");
    }

    private List<Instant> timesOf(String type) {
        return account.entries().stream()
                .filter(entry -> entry.get("type").asString().equals(type))
                .map(entry -> Instant.parse(entry.get("recorded_at").asString()))
                .toList();
    }

    private Instant day(int month, int day) {
        return LocalDate.of(year, month, day).atStartOfDay(ZoneOffset.UTC).toInstant();
    }
}
