package creditledger.command.usage;

import creditledger.api.command.ReportUsage;
import creditledger.api.entry.ApiJson;
import creditledger.api.value.Coded;
import creditledger.api.value.Limits;
import creditledger.api.value.Outcome;
import creditledger.api.value.SearchText;
import creditledger.store.Probe;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;

/** The usage events that wait for their operation, or for their account's home to be decided. */
@Component
final class ParkedEvents {
    private static final String PARK = """
            insert into ledger.parked_event (account, operation_id, source, event_id, outcome, amount,
                reservation_sequence, occurred_at, actor, key_digest, operation_digest, charge, labels, search_text, state)
            select account, operation_id, source, event_id, outcome, amount, hold, time::timestamptz, actor, key, operation,
                charge, labels::jsonb, search_text, ?
            from unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::bigint[],
                    ?::bigint[], ?::text[], ?::text[], ?::bytea[], ?::bytea[], ?::boolean[], ?::text[], ?::text[])
                with ordinality u (account, operation_id, source, event_id, outcome, amount, hold, time, actor, key, operation, charge, labels, search_text, n)
            where (select true from ledger.event e where e.key_digest = u.key) is null
            order by n
            on conflict (key_digest) do nothing
            returning *""";

    /** Why an event cannot go straight to its account. */
    enum Obstacle implements Coded {
        NONE,
        /** It is parked already, or was dismissed. */
        REPEAT,
        /** Its operation is unknown. */
        EARLY,
        /** Its operation has appeared, but earlier events for it are still parked. */
        BEHIND
    }

    private final JdbcClient sql;

    ParkedEvents(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    List<Obstacle> obstaclesTo(List<UsageEvent> events) {
        List<Obstacle> obstacles = new ArrayList<>(Collections.nCopies(events.size(), Obstacle.NONE));
        sql.sql("select * from ledger.usage_obstacles(?, ?)")
                .param(digests(events, UsageEvent::key))
                .param(digests(events, UsageEvent::operation))
                .query(row -> {
                    obstacles.set(row.getInt(1) - 1, Coded.of(Obstacle.class, row.getString(2)));
                });
        return obstacles;
    }

    /** Returns the keys of the events that were neither parked nor applied before. */
    Set<Probe> park(List<UsageEvent> events, boolean due) {
        if (events.isEmpty()) {
            return Set.of();
        }
        return sql.sql(PARK)
                .param(due ? "due" : "new")
                .param(texts(events, event -> event.command().account()))
                .param(texts(events, event -> event.command().operationId()))
                .param(texts(events, UsageEvent::source))
                .param(texts(events, UsageEvent::id))
                .param(texts(events, event -> event.command().outcome().code()))
                .param(events.stream().map(event -> event.command().amount()).toArray(Long[]::new))
                .param(events.stream()
                        .map(event -> event.command().reservationSequence())
                        .toArray(Long[]::new))
                .param(texts(
                        events,
                        event -> Objects.toString(event.command().origin().occurredAt(), null)))
                .param(texts(events, event -> event.command().origin().actor()))
                .param(digests(events, UsageEvent::key))
                .param(digests(events, UsageEvent::operation))
                .param(events.stream().map(event -> event.command().charge()).toArray(Boolean[]::new))
                .param(texts(
                        events,
                        event -> ApiJson.MAPPER.writeValueAsString(
                                event.command().labels())))
                .param(texts(events, ParkedEvents::searchText))
                .query((row, number) -> read(row).key())
                .set();
    }

    /** What is searched for holds no space, so it cannot match across two of the ids. */
    private static String searchText(UsageEvent event) {
        return SearchText.of(
                String.join(" ", event.command().account(), event.command().operationId(), event.id()));
    }

    /** Marks the events whose operation has appeared as due, and returns whether there is more to look through. */
    boolean sweep() {
        return sql.sql("select ledger.sweep_parked_events()")
                .query(Boolean.class)
                .single();
    }

    /** The oldest events that are due, leaving out those of some accounts. */
    List<UsageEvent> due(Set<String> exceptAccounts) {
        return sql.sql(
                        "select * from ledger.parked_event where state = 'due' and account <> all (?) order by id limit ?")
                .param(exceptAccounts.toArray(String[]::new))
                .param(Limits.BATCH_ITEMS)
                .query((row, number) -> read(row))
                .list();
    }

    /** The oldest events that were parked for the operations of these events, which must exist. */
    List<UsageEvent> aheadOf(List<UsageEvent> events) {
        byte[][] operations = digests(events, UsageEvent::operation);
        sql.sql("select ledger.mark_parked_due(?)").param(operations).query().listOfRows();
        return sql.sql(
                        "select * from ledger.parked_event where state = 'due' and operation_digest = any (?) order by id limit ?")
                .param(operations)
                .param(Limits.BATCH_ITEMS)
                .query((row, number) -> read(row))
                .list();
    }

    void remove(List<UsageEvent> events) {
        sql.sql("""
                        delete from ledger.parked_event where id = any (array(
                            select id from ledger.parked_event where key_digest = any (?) order by id for update))""").param(digests(events, UsageEvent::key)).update();
    }

    /** Has events that were due wait for their operation again. Returns how many of them no other node had got to. */
    int putBack(List<UsageEvent> events) {
        return events.isEmpty()
                ? 0
                : sql.sql("""
                update ledger.parked_event set state = 'new' where id = any (array(
                  select id from ledger.parked_event where key_digest = any (?) and state = 'due' order by id for update))""").param(digests(events, UsageEvent::key)).update();
    }

    private static UsageEvent read(ResultSet row) throws SQLException {
        String source = row.getString("source");
        String id = row.getString("event_id");
        var command = new ReportUsage(
                row.getString("account"),
                UsageEvent.origin(source, id, row.getString("actor"), time(row, "occurred_at")),
                row.getString("operation_id"),
                Coded.of(Outcome.class, row.getString("outcome")),
                row.getObject("amount", Long.class),
                row.getObject("reservation_sequence", Long.class),
                row.getBoolean("charge"),
                time(row, "received_at"),
                ApiJson.MAPPER.readValue(row.getString("labels"), new TypeReference<Map<String, String>>() {}));
        return new UsageEvent(source, id, command);
    }

    /** Cut to the millisecond, as an entry stores it. */
    private static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant().truncatedTo(ChronoUnit.MILLIS);
    }

    private static String[] texts(List<UsageEvent> events, Function<UsageEvent, @Nullable String> text) {
        return events.stream().map(text).toArray(String[]::new);
    }

    private static byte[][] digests(List<UsageEvent> events, Function<UsageEvent, Probe> probe) {
        return events.stream().map(probe).map(Probe::digest).toArray(byte[][]::new);
    }
}
