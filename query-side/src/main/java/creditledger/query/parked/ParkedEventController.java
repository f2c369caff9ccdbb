package creditledger.query.parked;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.api.value.Outcome;
import creditledger.query.freshness.Answer;
import creditledger.web.Paging;
import creditledger.web.Page;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Shows and dismisses the usage events that wait for their operation. They live in the main database. */
@RestController
@RequestMapping("/v1/parked-events")
@Tag(name = "Events")
class ParkedEventController {
    private final JdbcClient sql;

    enum ParkedStatus implements Coded {
        PARKED,
        DISMISSED
    }

    /** @param eventId the CloudEvent's own id */
    record ParkedEvent(
            long id,
            String account,
            String operationId,
            String source,
            String eventId,
            Outcome outcome,
            @Nullable Long amount,
            String actor,
            Instant receivedAt,
            @Nullable Instant dismissedAt,
            @Nullable String dismissedBy) {}

    ParkedEventController(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    @GetMapping
    @Requires(Scope.READ)
    @Operation(summary = "List the usage events that wait for their operation, oldest first")
    Page<ParkedEvent> listParkedEvents(
            @RequestParam @Nullable String account,
            @RequestParam(defaultValue = "parked") ParkedStatus status,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            HttpServletResponse response) {

        Paging paging = new Paging("parked-events", cursor, limit);
        List<ParkedEvent> rows = sql.sql("select * from ledger.parked_event where id > :after"
                        + (status == ParkedStatus.PARKED ? " and state <> 'dismissed'" : " and state = 'dismissed'")
                        + (account == null ? "" : " and account = :account")
                        + " order by id limit :rows")
                .param("after", paging.lastKey(Long::parseLong).orElse(0L))
                .param("account", account == null ? null : Parameters.account(account))
                .param("rows", paging.rowsToFetch())
                .query(ParkedEventController::read)
                .list();
        return Answer.fresh(paging.page(rows, ParkedEvent::id)).dated(response);
    }

    @DeleteMapping("/{id}")
    @Requires(Scope.ADMIN)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Dismiss a parked event, so that neither it nor a repeat of it is ever applied")
    void dismissParkedEvent(Caller caller, @PathVariable long id) {
        int dismissed = sql.sql("""
                        update ledger.parked_event
                        set state = 'dismissed', dismissed_at = coalesce(dismissed_at, now()),
                            dismissed_by = coalesce(dismissed_by, ?)
                        where id = ? and state <> 'due'""").params(caller.name(), id).update();
        if (dismissed == 0) {
            throw new RefusedException(
                    Refusal.NOT_FOUND, "No event is parked under this id. Its operation may have appeared");
        }
    }

    private static ParkedEvent read(ResultSet row, int number) throws SQLException {
        var dismissedAt = row.getTimestamp("dismissed_at");
        return new ParkedEvent(
                row.getLong("id"),
                row.getString("account"),
                row.getString("operation_id"),
                row.getString("source"),
                row.getString("event_id"),
                Coded.of(Outcome.class, row.getString("outcome")),
                row.getObject("amount", Long.class),
                row.getString("actor"),
                row.getTimestamp("received_at").toInstant(),
                dismissedAt == null ? null : dismissedAt.toInstant(),
                row.getString("dismissed_by"));
    }
}
