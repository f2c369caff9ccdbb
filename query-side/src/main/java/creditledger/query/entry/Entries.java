package creditledger.query.entry;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.query.table.EntryRow;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Ranges;
import creditledger.store.EntryCodec;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.stereotype.Component;

/** Finds entries in the query tables. Times become sequences first, so every filter is a range of one index. */
@Component
public final class Entries {
    private final QueryDatabase tables;
    private final NamedParameterJdbcTemplate sql;

    Entries(QueryDatabase tables) {
        this.tables = tables;
        this.sql = new NamedParameterJdbcTemplate(tables.sql());
    }

    /** The account's last entry up to and including a time. */
    public Optional<Entry> latestAt(String account, Instant time) {
        EntryRow.Key key = new EntryRow.Key(account, lastBefore(account, time.plusMillis(1)));
        return tables.find(EntryRow.class, key).map(EntryRow::entry);
    }

    /** The entries that follow the sequence {@code last}, if given, in the direction of the order. */
    public List<Entry> list(EntryFilter filter, Order order, Optional<Long> last, int rows) {
        long after = filter.from() == null ? 0 : lastBefore(filter.account(), filter.from());
        long before = filter.to() == null ? Long.MAX_VALUE : lastBefore(filter.account(), filter.to()) + 1;
        Index index = Index.serving(filter);
        String statement = Ranges.merged(
                "ledger_entry", index.key(), "sequence > :after and sequence < :before", "sequence " + order.code());
        Map<String, Object> parameters = Map.of(
                "keys",
                index.values(),
                "after",
                order == Order.ASC ? Math.max(after, last.orElse(after)) : after,
                "before",
                order == Order.DESC ? Math.min(before, last.orElse(before)) : before,
                "rows",
                rows);
        return sql.query(statement, parameters, (row, number) -> decode(row));
    }

    /** Without JPA, whose bookkeeping for each row would be a quarter of an export's time. */
    private static Entry decode(ResultSet row) throws SQLException {
        return EntryCodec.decode(
                row.getString("account"),
                row.getLong("sequence"),
                HexFormat.of().formatHex(row.getBytes("hash")),
                row.getString("payload"));
    }

    private long lastBefore(String account, Instant time) {
        return requireNonNull(tables.sql()
                .queryForObject(
                        "select projection.last_before(?, ?)", Long.class, account, time.atOffset(ZoneOffset.UTC)));
    }

    @SuppressWarnings("ArrayRecordComponent") // It is only ever bound to a statement.
    private record Index(String key, String[] values) {
        static Index serving(EntryFilter filter) {
            if (filter.operationId() != null) {
                return new Index(
                        "account || ' ' || operation_id || ' ' || type",
                        Ranges.keys(filter.account() + " " + filter.operationId(), filter.types()));
            }
            return filter.takesEveryType()
                    ? new Index("account", new String[] {filter.account()})
                    : new Index("account || ' ' || type", Ranges.keys(filter.account(), filter.types()));
        }
    }
}
