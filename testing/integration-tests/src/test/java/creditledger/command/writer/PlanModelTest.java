package creditledger.command.writer;

import static creditledger.api.value.Allowance.Period.DAY;
import static creditledger.api.value.Allowance.Period.MONTH;
import static creditledger.api.value.Allowance.Period.WEEK;
import static creditledger.api.value.Allowance.Period.YEAR;
import static creditledger.sample.Sample.START;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.ExpireCredits;
import creditledger.reconciliation.audit.Audits;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

/** Allowances, restrictions and limits among all the other commands must write what the model says. For a longer search, run it with {@code -Dseeds=100}. */
class PlanModelTest extends OnOneNode {
    private static final int HOUR_SECONDS = 3_600;

    private final TestNode forgetful = new TestNode(database.pool, DataSize.ofBytes(1));
    private final Set<String> seen = new TreeSet<>();

    @AfterEach
    void stopTheSecondNode() {
        forgetful.close();
    }

    /** The model knows no outages: it does everything at its deadline, however late the ledger records it. */
    @Test
    void yearsInRandomZonesWithOutagesGiveWhatTheModelSays() {
        for (int seed = 1; seed <= Integer.getInteger("seeds", 4); seed++) {
            ModelRun run = new ModelRun(seed, node, forgetful);
            Random random = run.random;
            RandomPlans commands = new RandomPlans(
                    random, run.account, run.model, 20 * HOUR_SECONDS, DAY, WEEK, MONTH, MONTH, MONTH, YEAR);
            for (Instant now = START; now.isBefore(START.plus(Duration.ofDays(3 * 365))); ) {
                Instant next = nextTime(random, run.model, now);
                wakeUp(run, next, random.nextInt(3));
                send(run, commands, next);
                now = next;
            }
            run.verify(seen);
        }
        ModelTest.assertSoundHistory(database);
        Audits.assertEachStretchIsCheckedOnce(database.pool, 20);
        assertThat(seen)
                .as("what the run reached")
                .contains(
                        "allowance_changed",
                        "allowance_ended",
                        "allowance_expired",
                        "allowance_started",
                        "already_expired",
                        "several grants in allowance_started",
                        "unschedule in grant_started",
                        "unschedule in revoked",
                        "unschedule in charged_back",
                        "carry in grant_extended",
                        "carry in reservation_expired",
                        "repay in granted",
                        "debt_repaid");
    }

    @Test
    void limitsRestrictionsHoldsRefundsDebtAndRolloverTogetherGiveWhatTheModelSays() {
        for (int seed = 1; seed <= Integer.getInteger("seeds", 6); seed++) {
            ModelRun run = new ModelRun(seed, node, forgetful);
            Random random = run.random;
            RandomPlans commands = new RandomPlans(random, run.account, run.model, 4 * HOUR_SECONDS, DAY);
            Instant now = START.plus(Duration.ofDays(random.nextInt(365)));
            for (int round = 0; round < 120; round++) {
                now = now.plusSeconds(900L * random.nextInt(random.nextBoolean() ? 3 : 48));
                send(run, commands, now);
            }
            run.verify(seen);
        }
        ModelTest.assertSoundHistory(database);
        Audits.assertEachStretchIsCheckedOnce(database.pool, 20);
        assertThat(seen)
                .as("what the run reached")
                .contains(
                        "limit_reached",
                        "limit_removed",
                        "insufficient_credits",
                        "counts in reserved",
                        "counts in extended",
                        "counts in captured",
                        "counts in charged",
                        "counts in released",
                        "counts in reservation_expired",
                        "counts in refunded",
                        "several grants in refunded",
                        "carry in captured",
                        "carry in released",
                        "carry in reservation_expired",
                        "borrow",
                        "exchange_in",
                        "debt_repaid");
    }

    /** Minutes, days or months later, or at the next deadline, or a millisecond before it. */
    private static Instant nextTime(Random random, CreditModel model, Instant now) {
        CreditModel.Due due = model.nextDue();
        int kind = random.nextInt(12);
        if (kind < 3 && due != null) {
            return due.at().minusMillis(random.nextInt(2));
        }
        return now.plusSeconds(random.nextInt(HOUR_SECONDS * (kind < 6 ? 2 : kind < 11 ? 72 : 24 * 150)));
    }

    /** Does what the timer would at up to so many deadlines. From then on the ledger is down until {@code until}. */
    private void wakeUp(ModelRun run, Instant until, int times) {
        for (int i = 0; i < times; i++) {
            CreditModel.Due due = run.model.nextDue();
            if (due == null || due.at().isAfter(until)) {
                return;
            }
            assertThat(database.sql
                            .queryForObject(
                                    "select due_at from ledger.wake_up where account = ?",
                                    OffsetDateTime.class,
                                    run.account)
                            .toInstant())
                    .as("the wake-up of %s", run.account)
                    .isBeforeOrEqualTo(due.at());
            database.setTime(due.at());
            run.send(due.at(), 1, () -> new ExpireCredits(run.account));
        }
    }

    private void send(ModelRun run, RandomPlans commands, Instant now) {
        database.setTime(now);
        run.send(now, 1 + run.random.nextInt(12), () -> commands.next(now));
    }
}
