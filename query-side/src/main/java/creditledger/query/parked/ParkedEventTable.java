package creditledger.query.parked;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.Coded;
import creditledger.api.value.Outcome;
import creditledger.query.table.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The parked events, which the command side keeps in the main database. */
@Component
final class ParkedEventTable {
    /** A range of the index for each state. Ordering by both columns keeps the planner from walking every id. */
    private static final String OF_ALL_ACCOUNTS = """
            select p.* from unnest(:states::text[]) s (wanted), lateral (
                select * from ledger.parked_event where (state, id) > (s.wanted, :after) and state <= s.wanted
                  and strpos(search_text, :part) > 0
                order by state, id limit :rows) p
            order by id limit :rows""";

    private static final String OF_ONE_ACCOUNT = """
            select * from ledger.parked_event where account = :account and id > :after and state = any (:states)
              and strpos(search_text, :part) > 0
            order by id limit :rows""";

    private final JdbcClient sql;

    ParkedEventTable(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    /** Oldest first. No account means all, and so does an empty search text. */
    List<ParkedEvent> list(@Nullable String account, String searchText, ParkedStatus status, long after, int rows) {
        String[] states =
                status == ParkedStatus.PARKED ? new String[] {"new", "waiting", "due"} : new String[] {"dismissed"};
        return sql.sql(account == null ? OF_ALL_ACCOUNTS : OF_ONE_ACCOUNT)
                .param("states", states)
                .param("account", account)
                .param("part", searchText)
                .param("after", after)
                .param("rows", rows)
                .query((row, number) -> ParkedEvent.read(row))
                .list();
    }

    /** Returns false if there is no such event, or it is already being applied. */
    boolean dismiss(long id, String actor) {
        String statement = """
                update ledger.parked_event
                set state = 'dismissed', dismissed_at = coalesce(dismissed_at, ledger.now()), dismissed_by = coalesce(dismissed_by, ?)
                where id = ? and state <> 'due'""";
        return sql.sql(statement).params(actor, id).update() > 0;
    }

    /** A parked event that has been applied has no status, because it is no longer kept. */
    enum ParkedStatus implements Coded {
        PARKED,
        DISMISSED
    }

    /**
     * A usage event that came before its operation.
     *
     * @param eventId the CloudEvent's own id
     * @param charge true for a {@code usage.charged}, which waits only for its account's home
     * @param occurredAt the CloudEvent's time
     */
    record ParkedEvent(
            long id,
            String account,
            String operationId,
            String source,
            String eventId,
            Outcome outcome,
            @JsonInclude(NON_NULL) @Nullable Boolean charge,
            @Nullable Long amount,
            @JsonInclude(NON_NULL) @Nullable Long reservationSequence,
            @JsonInclude(NON_NULL) @Nullable Instant occurredAt,
            String actor,
            Instant receivedAt,
            @Nullable Instant dismissedAt,
            @Nullable String dismissedBy) {
        static ParkedEvent read(ResultSet row) throws SQLException {
            return new ParkedEvent(
                    row.getLong("id"),
                    row.getString("account"),
                    row.getString("operation_id"),
                    row.getString("source"),
                    row.getString("event_id"),
                    Coded.of(Outcome.class, row.getString("outcome")),
                    row.getBoolean("charge") ? Boolean.TRUE : null,
                    row.getObject("amount", Long.class),
                    row.getObject("reservation_sequence", Long.class),
                    Rows.time(row, "occurred_at"),
                    row.getString("actor"),
                    requireNonNull(Rows.time(row, "received_at")),
                    Rows.time(row, "dismissed_at"),
                    row.getString("dismissed_by"));
        }
    }
}
