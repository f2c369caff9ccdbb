package creditledger.query.entry;

import creditledger.api.entry.Entry;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.table.LabelsColumn;
import creditledger.query.table.QueryDatabase;
import creditledger.store.EntryReader;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Selects entries in the query tables, and fetches them from the event store. Times become sequences first, so every
 * filter is a few ranges of one index.
 */
@Component
public final class Entries {
    private static final String SELECT = """
            select sequence, encode(hash, 'hex') from projection.ledger_entry
            where account = :account and sequence > :after and sequence < :before
            order by sequence %s limit :rows""";

    /**
     * Merges one range of the index for each key, which is an account and a type, and reads none of them further than
     * the page can reach. "is true" keeps the planner from the other index.
     */
    private static final String SELECT_OF_TYPES = """
            select r.sequence, encode(r.hash, 'hex') from unnest(cast(:keys as text[])) k (wanted), lateral (
                select sequence, hash from projection.ledger_entry
                where hashtextextended(account || ' ' || type, 0) = hashtextextended(k.wanted, 0)
                  and sequence / 64 between :after / 64 and :before / 64
                  and (account || ' ' || type = k.wanted and sequence > :after and sequence < :before) is true
                order by sequence / 64 %1$s, sequence %1$s limit :rows) r
            order by sequence %1$s limit :rows""";

    private static final String SELECT_LABELLED = """
            select sequence, encode(hash, 'hex')
            from projection.labelled_entries(:account, cast(:labels as jsonb), cast(:types as text[]), :after, :before, :step)
            limit :rows""";

    private final QueryDatabase tables;
    private final JdbcClient sql;
    private final EntryReader store;

    /** The direction of a list of entries. */
    public enum Order implements Coded {
        ASC,
        DESC
    }

    Entries(QueryDatabase tables, EntryReader store) {
        this.tables = tables;
        this.sql = JdbcClient.create(tables.sql());
        this.store = store;
    }

    /** The account's last entry up to and including a time. */
    public Optional<Entry> latestAt(String account, Instant time) {
        EntryFilter upToTime = EntryFilter.parse(account, null, null, null, time.plusMillis(1));
        return fetch(account, select(upToTime, Order.DESC, Optional.empty(), 1), Slice.BYTES).items().stream()
                .findFirst()
                .map(StoredEntry::entry);
    }

    /** The entries that follow the sequence {@code last}, if given, in the direction of the order. */
    public List<Mark> select(EntryFilter filter, Order order, Optional<Long> last, int rows) {
        long after = filter.from() == null ? 0 : lastBefore(filter.account(), filter.from());
        long before = filter.to() == null ? Long.MAX_VALUE : lastBefore(filter.account(), filter.to()) + 1;
        if (filter.sequence() != null) {
            after = Math.max(after, filter.sequence() - 1);
            before = Math.min(before, filter.sequence() + 1);
        }
        after = order == Order.ASC ? Math.max(after, last.orElse(after)) : after;
        before = order == Order.DESC ? Math.min(before, last.orElse(before)) : before;
        if (filter.operationId() != null) {
            return new OperationEntries(sql, store).select(filter, order, after, before, rows);
        }
        return statementFor(filter, order)
                .param("after", after)
                .param("before", before)
                .param("rows", rows)
                .query((row, number) -> new Mark(row.getLong(1), row.getString(2)))
                .list();
    }

    /** Whether the query tables hold this very entry. */
    public boolean holds(String account, Mark entry) {
        EntryFilter all = EntryFilter.parse(account, null, null, null, null);
        return select(all, Order.ASC, Optional.of(entry.number() - 1), 1).contains(entry);
    }

    /** The selected entries, or as many of the first as fit. It is a 503 if the store has lost or replaced one. */
    public Slice<StoredEntry> fetch(String account, List<Mark> selected, int mostBytes) {
        Slice<StoredEntry> slice = selected.isEmpty()
                ? new Slice<>(List.of(), 0, false)
                : store.at(account, selected.stream().map(Mark::number).toList(), mostBytes);
        List<Mark> expected = slice.full() ? selected.subList(0, slice.items().size()) : selected;
        if (!slice.items().stream().map(Mark::of).toList().equals(expected)) {
            throw new RefusedException(
                    Refusal.UNAVAILABLE, "The query tables and the event store disagree about this account's entries");
        }
        return slice;
    }

    private JdbcClient.StatementSpec statementFor(EntryFilter filter, Order order) {
        if (filter.labels().isEmpty() && filter.takesEveryType()) {
            return sql.sql(SELECT.formatted(order.code())).param("account", filter.account());
        }
        if (filter.labels().isEmpty()) {
            Stream<String> keys = filter.types().stream().map(type -> filter.account() + " " + type.code());
            return sql.sql(SELECT_OF_TYPES.formatted(order.code())).param("keys", keys.toArray(String[]::new));
        }
        tables.allowBitmapScans();
        return sql.sql(SELECT_LABELLED)
                .param("labels", LabelsColumn.json(filter.labels()))
                .param("account", filter.account())
                .param(
                        "types",
                        filter.takesEveryType()
                                ? null
                                : filter.types().stream().map(Coded::code).toArray(String[]::new))
                .param("step", order == Order.ASC ? 1 : -1);
    }

    private long lastBefore(String account, Instant time) {
        return sql.sql("select projection.last_before(?, ?)")
                .params(account, time.atOffset(ZoneOffset.UTC))
                .query(Long.class)
                .single();
    }
}
