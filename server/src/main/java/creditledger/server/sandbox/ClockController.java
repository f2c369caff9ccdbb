package creditledger.server.sandbox;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Times;
import creditledger.query.projection.PageSchedule;
import creditledger.web.ChecksAccess;
import creditledger.web.JsonBody;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** The sandbox's clock. No other node has this controller. */
@RestController
@Tag(name = "Sandbox")
class ClockController {
    /** Leaves room for the deadlines that follow, within the four-digit years that the API can spell. */
    private static final Instant LATEST = Instant.parse("9000-01-01T00:00:00Z");

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String TABLES_ARE_COMPLETE = """
        select not outdated and complete_through >= ledger.now()
            and position = (select coalesce(max(e.position), 0) from ledger.event e)
        from projection.progress""";

    private final SimulatedClock clock;
    private final PausingGate commands;
    private final PageSchedule pages;
    private final JdbcTemplate sql;

    record Clock(Instant now) {}

    record ClockMove(
            @Nullable Instant now, @Min(0) @Nullable Long advanceSeconds) {
        Instant targetFrom(Instant current) {
            if ((now == null) == (advanceSeconds == null)) {
                throw RefusedException.invalid("body", "must have either now or advance_seconds");
            }
            if (now != null && now.isBefore(current)) {
                throw RefusedException.invalid(
                        "now", "must not be before " + Times.format(current) + ": the clock only moves forward");
            }
            Duration advance =
                    now == null ? Duration.ofSeconds(requireNonNull(advanceSeconds)) : Duration.between(current, now);
            if (advance.compareTo(Duration.between(current, LATEST)) > 0) {
                throw RefusedException.invalid(
                        now == null ? "advance_seconds" : "now",
                        "must not take the clock past " + Times.format(LATEST));
            }
            return current.plus(advance);
        }
    }

    ClockController(SimulatedClock clock, PausingGate commands, PageSchedule pages, DataSource database) {
        this.clock = clock;
        this.commands = commands;
        this.pages = pages;
        this.sql = new JdbcTemplate(database);
    }

    @GetMapping("/v1/clock")
    @ChecksAccess
    @Operation(summary = "Read the sandbox's clock")
    Clock getClock() {
        return new Clock(clock.instant());
    }

    @PostMapping("/v1/clock")
    @Requires(Scope.ADMIN)
    @Operation(summary = "Move the sandbox's clock forward")
    Clock moveClock(@JsonBody ClockMove move) throws InterruptedException {
        commands.pause();
        try {
            clock.moveTo(move.targetFrom(clock.instant()));
            awaitTables();
            return getClock();
        } finally {
            commands.resume();
        }
    }

    private void awaitTables() throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        CountDownLatch page = pages.nextPage();
        while (!Boolean.TRUE.equals(sql.queryForObject(TABLES_ARE_COMPLETE, Boolean.class))) {
            if (System.nanoTime() - deadline > 0) {
                throw new RefusedException(
                        Refusal.UNAVAILABLE,
                        "The clock is at " + Times.format(clock.instant()) + ", but the query tables are behind");
            }
            pages.hurry();
            boolean unused = page.await(100, TimeUnit.MILLISECONDS);
            page = pages.nextPage();
        }
    }
}
