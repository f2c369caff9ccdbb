package creditledger.query.reporting;

import static java.util.Objects.requireNonNull;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Times;
import creditledger.query.freshness.Answer;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Reads;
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
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Calls the close that the {@code reporting} schema offers to everyone. */
@Component
final class Closes {
    private static final Duration LOCK_PATIENCE = Duration.ofSeconds(2);
    private static final Duration LONGEST = Duration.ofMinutes(10);
    private static final int FETCHED_ROWS = 1_000;

    /** A close of all accounts keeps a connection and a core busy for seconds. */
    private final Semaphore ledgerWide = new Semaphore(2);

    private final Reads reads;
    private final QueryDatabase tables;
    private final JdbcTemplate sql;

    Closes(Reads reads, QueryDatabase tables) {
        this.reads = reads;
        this.tables = tables;
        this.sql = new JdbcTemplate(tables.source());
        sql.setFetchSize(FETCHED_ROWS);
    }

    Answer<Close> ofAccount(String account, Period period, boolean provisional) {
        return reads.ofAccount(account, Consistency.FRESH, now -> {
            boolean complete = isComplete(period, provisional);
            List<CloseLine> lines = new ArrayList<>();
            select("select * from reporting.account_close(?, ?, ?)", period, lines::add, account);
            return new Close(period.from(), period.to(), complete, lines);
        });
    }

    Close inTotal(Period period, boolean provisional) {
        List<CloseLine> lines = new ArrayList<>();
        boolean complete = ofAllAccounts(
                "select null as account, * from reporting.total_close(?, ?)", period, provisional, lines::add);
        return new Close(period.from(), period.to(), complete, lines);
    }

    /** Returns whether the figures are final. The reader must not wait for a client. */
    boolean byAccount(Period period, boolean provisional, Consumer<CloseLine> reader) {
        return ofAllAccounts("select * from reporting.account_close(?, ?)", period, provisional, reader);
    }

    private boolean ofAllAccounts(String query, Period period, boolean provisional, Consumer<CloseLine> reader) {
        if (provisional) {
            reads.ofAllAccounts(Consistency.FRESH, now -> now);
        }
        if (!ledgerWide.tryAcquire()) {
            throw new RefusedException(Refusal.UNAVAILABLE, "Two closes of all accounts are already running");
        }
        try {
            return tables.read(LOCK_PATIENCE, () -> {
                boolean complete = isComplete(period, provisional);
                allowLongStatements();
                select(query, period, reader);
                return complete;
            });
        } finally {
            ledgerWide.release();
        }
    }

    private boolean isComplete(Period period, boolean provisional) {
        Progress progress = Progress.of(tables);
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

    /** The pool puts its own timeout back when the connection returns. */
    private void allowLongStatements() {
        sql.execute("set local statement_timeout = " + LONGEST.toMillis());
        sql.execute((ConnectionCallback<Boolean>) connection -> {
            connection.setNetworkTimeout(
                    Runnable::run, (int) LONGEST.plusSeconds(10).toMillis());
            return true;
        });
    }

    private void select(String query, Period period, Consumer<CloseLine> reader, String... account) {
        Object[] arguments = Stream.concat(
                        Stream.of(period.from(), period.to()).map(time -> time.atOffset(ZoneOffset.UTC)),
                        Stream.<Object>of((Object[]) account))
                .toArray();
        sql.query(query, (ResultSet row) -> reader.accept(CloseLine.read(row)), arguments);
    }
}
