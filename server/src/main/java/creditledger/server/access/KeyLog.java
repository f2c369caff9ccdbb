package creditledger.server.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.entry.ApiJson;
import creditledger.api.value.Coded;
import creditledger.api.value.Labels;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The stored changes to API keys, in the order of their commits. */
final class KeyLog {
    private static final String APPEND = """
            with next as (update ledger.access set key_changes = key_changes + 1 returning key_changes)
            insert into ledger.key_change (sequence, action, key_id, name, scopes, account, labels, key_hash, actor)
            """;

    private final JdbcClient sql;

    KeyLog(DataSource database) {
        this.sql = JdbcClient.create(database);
    }

    record Stored(KeyChange change, String keyHash) {}

    KeyChange create(Caller holder, String keyHash, String actor) {
        String[] scopes = holder.scopes().stream().sorted().map(Scope::code).toArray(String[]::new);
        return sql.sql(APPEND + "select key_changes, 'created', ?, ?, ?, ?, ?::jsonb, ?, ? from next returning *")
                .params("key_" + Secrets.random(12), holder.name(), scopes)
                .param(holder.account())
                .params(ApiJson.MAPPER.writeValueAsString(holder.labels()), keyHash, actor)
                .query(KeyLog::change)
                .single();
    }

    /** False if there is no such live key. */
    boolean delete(String keyId, String actor) {
        try {
            return sql.sql(APPEND + """
                            select key_changes, 'deleted', key_id, name, scopes, account, labels, key_hash, ?
                            from next, ledger.key_change where key_id = ? and action = 'created'
                            """).params(actor, keyId).update() > 0;
        } catch (DuplicateKeyException alreadyDeleted) {
            return false;
        }
    }

    List<Stored> from(long sequence) {
        return sql.sql("select * from ledger.key_change where sequence >= ? order by sequence")
                .param(sequence)
                .query((row, number) -> new Stored(change(row, number), row.getString("key_hash")))
                .list();
    }

    /** Newest first. With {@code onlyLive}, the making of each key that has not been deleted. */
    List<KeyChange> before(long sequence, int limit, boolean onlyLive) {
        return sql.sql("""
                        select * from ledger.key_change c
                        where sequence < ? and not (? and exists (
                          select from ledger.key_change d where d.key_id = c.key_id and d.action = 'deleted'))
                        order by sequence desc limit ?
                        """)
                .params(sequence, onlyLive, limit)
                .query(KeyLog::change)
                .list();
    }

    private static KeyChange change(ResultSet row, int number) throws SQLException {
        return new KeyChange(
                row.getLong("sequence"),
                Coded.of(KeyChange.Action.class, row.getString("action")),
                row.getString("key_id"),
                row.getString("name"),
                Stream.of((String[]) row.getArray("scopes").getArray())
                        .map(code -> Coded.of(Scope.class, code))
                        .toList(),
                row.getString("account"),
                Labels.sorted(ApiJson.MAPPER.readerForMapOf(String.class).readValue(row.getString("labels"))),
                row.getString("actor"),
                row.getObject("recorded_at", OffsetDateTime.class).toInstant());
    }

    /**
     * The making or the deleting of an API key.
     *
     * @param actor who made the change
     */
    record KeyChange(
            long sequence,
            Action action,
            String keyId,
            String name,
            List<Scope> scopes,
            @Nullable String account,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> labels,
            String actor,
            Instant recordedAt) {
        enum Action implements Coded {
            CREATED,
            DELETED
        }

        Credential credential() {
            return new Credential(
                    new Caller(name, Set.copyOf(scopes), account, false, labels), Credential.Kind.API_KEY, keyId, null);
        }
    }
}
