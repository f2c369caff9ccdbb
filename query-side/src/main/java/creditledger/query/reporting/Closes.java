package creditledger.query.reporting;

import static java.util.Objects.requireNonNull;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Times;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
import creditledger.query.reporting.Close.CloseLine;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import java.sql.ResultSet;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Calls the close that the {@code reporting} schema offers to everyone. */
@Component
final class Closes {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration LONGEST = Duration.ofMinutes(10);
    private static final int FETCHED_ROWS = 1_000;

    /** A close can keep a connection and a core busy for seconds, so it takes none of the turns of other reads. */
    private final Semaphore running = new Semaphore(2, true);

    private final Reads reads;
    private final QueryDatabase tables;
    private final JdbcTemplate sql;

    private record Request(@Nullable String account, Period period, boolean provisional) {
        Object[] arguments() {
            OffsetDateTime from = period.from().atOffset(ZoneOffset.UTC);
            OffsetDateTime to = period.to().atOffset(ZoneOffset.UTC);
            return account == null ? new Object[] {from, to} : new Object[] {from, to, account};
        }
    }

    Closes(Reads reads, QueryDatabase tables) {
        this.reads = reads;
        this.tables = tables;
        this.sql = new JdbcTemplate(tables.source());
        sql.setFetchSize(FETCHED_ROWS);
    }

    Close ofAccount(String account, Period period, boolean provisional) {
        return collect("select * from reporting.account_close(?, ?, ?)", new Request(account, period, provisional));
    }

    Close inTotal(Period period, boolean provisional) {
        return collect(
                "select null as account, * from reporting.total_close(?, ?)", new Request(null, period, provisional));
    }

    /** Returns whether the figures are final. The reader must not wait for a client. */
    boolean byAccount(Period period, boolean provisional, Consumer<CloseLine> reader) {
        return run("select * from reporting.account_close(?, ?)", new Request(null, period, provisional), reader);
    }

    private Close collect(String query, Request request) {
        List<CloseLine> lines = new ArrayList<>();
        boolean complete = run(query, request, lines::add);
        return new Close(request.period().from(), request.period().to(), complete, lines);
    }

    private boolean run(String query, Request request, Consumer<CloseLine> reader) {
        awaitAcknowledged(request);
        awaitTurn();
        try {
            return tables.read(PATIENCE, () -> {
                boolean complete = isComplete(request.period(), request.provisional());
                tables.allowStatementsOf(LONGEST);
                sql.query(query, (ResultSet row) -> reader.accept(CloseLine.read(row)), request.arguments());
                return complete;
            });
        } finally {
            running.release();
        }
    }

    /** A final close needs no wait: nothing that is still on its way can fall in its period. */
    private void awaitAcknowledged(Request request) {
        if (request.provisional() && request.account() != null) {
            reads.ofAccount(request.account(), Consistency.FRESH, now -> now);
        } else if (request.provisional()) {
            reads.ofAllAccounts(Consistency.FRESH, now -> now);
        }
    }

    private void awaitTurn() {
        try {
            if (running.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new RefusedException(Refusal.UNAVAILABLE, "Two other closes are running");
    }

    private boolean isComplete(Period period, boolean provisional) {
        Progress progress = Progress.of(tables).requireUsable();
        Instant through = requireNonNull(
                        sql.queryForObject("select complete_through from reporting.freshness", OffsetDateTime.class))
                .toInstant();
        boolean complete = !period.to().isAfter(through);
        if (complete || provisional) {
            return complete;
        }
        String otherwise = ", or add provisional=true for figures that may still change";
        throw period.to().isAfter(progress.now())
                ? RefusedException.invalid(
                        "period", "has not ended. Wait until " + Times.format(period.to()) + otherwise)
                : new RefusedException(
                        Refusal.UNAVAILABLE,
                        "The tables are complete only through " + Times.format(through) + ". Retry" + otherwise);
    }
}
