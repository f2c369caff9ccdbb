package creditledger.query.entry;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Coded;
import creditledger.query.entry.Entries.Order;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.table.LabelsColumn;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Selects the entries that have one id. The audit table's index leaves out holds, captures and charges, which are nearly
 * all entries, so the store's index says which rows those are.
 */
record OperationEntries(JdbcClient sql, EntryReader store) {
    private static final int SEQUENCES_AT_ONCE = 1_000;

    private static final String SELECT = """
            select sequence, encode(hash, 'hex') from (
              select r.* from unnest(cast(:types as text[])) k (wanted), lateral (
                select sequence, hash from projection.ledger_entry
                where account || ' ' || operation_id || ' ' || type = :account || ' ' || :id || ' ' || k.wanted
                  and type not in ('reserved', 'captured', 'charged') and sequence > :after and sequence < :before
                  and (:labels = '{}' or (labels @> cast(:labels as jsonb)) is true)
                order by sequence %1$s limit :rows) r
              union all
              select r.* from unnest(cast(:sequences as bigint[])) k (wanted), lateral (
                select sequence, hash from projection.ledger_entry
                where account = :account and sequence = k.wanted
                  and (type in ('reserved', 'captured', 'charged') and type = any (cast(:types as text[]))
                       and (:labels = '{}' or labels @> cast(:labels as jsonb))) is true limit 1) r) found
            order by sequence %1$s limit :rows""";

    /**
     * The first {@code rows} matches between two sequences, both exclusive. The filter may reject the entries that the
     * store names, so the store is asked for more until there are enough matches or it has none left.
     */
    List<Mark> select(EntryFilter filter, Order order, long after, long before, int rows) {
        Probe probe = Probe.operation(filter.account(), requireNonNull(filter.operationId()));
        boolean ascending = order == Order.ASC;
        List<Mark> found = new ArrayList<>();
        for (int most = rows; found.size() < rows; most = Math.max(rows, SEQUENCES_AT_ONCE)) {
            List<Long> sequences = store.sequencesOf(probe, after, before, ascending, most);
            if (sequences.size() < most) {
                found.addAll(between(filter, order, after, before, sequences, rows - found.size()));
                break;
            }
            long last = sequences.get(most - 1);
            found.addAll(between(
                    filter,
                    order,
                    ascending ? after : last - 1,
                    ascending ? last + 1 : before,
                    sequences,
                    rows - found.size()));
            after = ascending ? last : after;
            before = ascending ? before : last;
        }
        return found;
    }

    private List<Mark> between(
            EntryFilter filter, Order order, long after, long before, List<Long> sequences, int rows) {
        return sql.sql(SELECT.formatted(order.code()))
                .param("account", filter.account())
                .param("id", filter.operationId())
                .param("types", filter.types().stream().map(Coded::code).toArray(String[]::new))
                .param("labels", LabelsColumn.json(filter.labels()))
                .param("sequences", sequences.toArray(Long[]::new))
                .param("after", after)
                .param("before", before)
                .param("rows", rows)
                .query((row, number) -> new Mark(row.getLong(1), row.getString(2)))
                .list();
    }
}
