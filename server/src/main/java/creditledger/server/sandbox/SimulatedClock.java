package creditledger.server.sandbox;

import static java.util.Objects.requireNonNull;

import creditledger.api.refusal.Problem;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Times;
import creditledger.command.writer.WakeUpPoller;
import creditledger.store.LedgerClock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * A clock that stands still until it is moved. It takes the place of {@code ledger.now()} in one database, which must be
 * the sandbox's or the demo's own.
 */
public final class SimulatedClock implements LedgerClock {
    private static final String INSTALL = """
        create schema if not exists simulated_clock;
        create unlogged table simulated_clock.clock as select timestamptz '%s' as time;
        create or replace function ledger.now() returns timestamptz language plpgsql stable
        as 'begin return (select time from simulated_clock.clock); end'""";

    /** Moves to the next deadline, or to the target if that is sooner, and finds the accounts that are then due. */
    private static final String STEP = """
        update simulated_clock.clock
        set time = greatest(time, least(?::timestamptz, (select min(due_at) from ledger.wake_up)))
        returning time, array(select account from ledger.wake_up where due_at <= time order by due_at limit 2000)""";

    private static final int MOST_FAILURES = 5;

    private final JdbcTemplate sql;
    private final WakeUpPoller wakeUps;
    private final String realClock;
    private volatile Instant now;

    public SimulatedClock(DataSource database, WakeUpPoller wakeUps, Instant start) {
        this.sql = new JdbcTemplate(database);
        this.wakeUps = wakeUps;
        this.now = start.truncatedTo(ChronoUnit.MILLIS);
        this.realClock =
                requireNonNull(sql.queryForObject("select pg_get_functiondef('ledger.now'::regproc)", String.class));
        sql.execute(INSTALL.formatted(now));
    }

    @Override
    public Instant instant() {
        return now;
    }

    /** Stops at each deadline on the way, until what is due there has been recorded. No command may be under way. */
    public void moveTo(Instant target) {
        int failures = 0;
        for (List<String> due = stepTowards(target); !due.isEmpty(); due = stepTowards(target)) {
            Optional<Problem> failure = wakeUps.wakeNow(due);
            failures = failure.isPresent() ? failures + 1 : 0;
            if (failures == MOST_FAILURES) {
                throw new RefusedException(
                        failure.orElseThrow().code(),
                        "The clock stopped at " + Times.format(now)
                                + ", because what is due then could not be recorded");
            }
        }
    }

    private List<String> stepTowards(Instant target) {
        return requireNonNull(sql.queryForObject(
                STEP,
                (row, number) -> {
                    now = row.getObject(1, OffsetDateTime.class).toInstant();
                    return List.of((String[]) row.getArray(2).getArray());
                },
                target.truncatedTo(ChronoUnit.MILLIS).toString()));
    }

    /** Gives the database its real clock back. */
    public void remove() {
        sql.execute(realClock + "; drop schema simulated_clock cascade");
    }
}
