package creditledger.query.operation;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Operation;
import creditledger.api.value.OperationStatus;
import creditledger.query.balance.BalanceRow;
import creditledger.query.balance.BalanceView;
import creditledger.query.entry.Entries.Order;
import creditledger.query.table.LabelsColumn;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Row;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;
import creditledger.web.LabelParameters;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Parameters;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;
import org.springframework.stereotype.Component;

/** Finds operations: a current one in the event store, the others in the query tables. */
@Component
public final class Operations {
    /** The most accounts that one page of a search looks at, which bounds its cost. */
    static final int ACCOUNTS_PER_PAGE = 25_000;

    private final EntryReader store;
    private final OperationRows rows;
    private final QueryDatabase tables;

    interface OperationRows extends Repository<OperationRow, Row.Key> {
        Optional<OperationRow> findById(Row.Key key);

        /** Merges one range of the index for each key, which is an account and a status. */
        @NativeQuery("""
                select r.* from unnest(cast(:keys as text[])) k (wanted), lateral (
                    select * from operation where hashtextextended(account || ' ' || status, 0) = hashtextextended(k.wanted, 0)
                      and sequence / 64 <= :before / 64 and account || ' ' || status = k.wanted and sequence < :before
                      and (:labels = '{}' or labels @> cast(:labels as jsonb))
                    order by sequence / 64 desc, sequence desc limit :rows) r
                order by sequence desc limit :rows""")
        List<OperationRow> newestFirst(String[] keys, String labels, long before, int rows);

        @NativeQuery("""
                select r.* from unnest(cast(:keys as text[])) k (wanted), lateral (
                    select * from operation where hashtextextended(account || ' ' || status, 0) = hashtextextended(k.wanted, 0)
                      and sequence / 64 >= :after / 64 and account || ' ' || status = k.wanted and sequence > :after
                      and (:labels = '{}' or labels @> cast(:labels as jsonb))
                    order by sequence / 64, sequence limit :rows) r
                order by sequence limit :rows""")
        List<OperationRow> oldestFirst(String[] keys, String labels, long after, int rows);

        /** Finds operations by the entries that opened them, which spares this table an index on its labels. */
        @NativeQuery("""
                select o.* from labelled_entries(:account, cast(:labels as jsonb), null, :after, :before, :step) e, lateral (
                  select * from operation where account = :account and operation_id = e.operation_id limit 1) o
                where (o.sequence = e.sequence and o.status = any (:statuses)) is true limit :rows""")
        List<OperationRow> labelled(
                String account, String[] statuses, String labels, long after, long before, int step, int rows);

        /**
         * Two probes for each account spare every entry another index. "!" is the character after the space, so the
         * range holds this id's entries of every type and no others. The probe's order leaves the planner no other index.
         */
        @NativeQuery("""
                select b.* from (select * from account_balance where account > :after order by account limit :accounts) b,
                lateral (select 1 from operation o where o.account = b.account and o.operation_id = :id
                         union all
                         (select 1 from ledger_entry e
                          where e.account || ' ' || e.operation_id || ' ' || e.type > b.account || ' ' || :id || ' '
                            and e.account || ' ' || e.operation_id || ' ' || e.type < b.account || ' ' || :id || '!'
                            and e.type not in ('reserved', 'captured', 'charged')
                          order by e.account || ' ' || e.operation_id || ' ' || e.type limit 1)
                         limit 1) used
                order by b.account limit :rows""")
        List<BalanceRow> accountsWith(String id, String after, int accounts, int rows);

        @NativeQuery(
                "select account from account_balance where account > :after order by account offset :skipped limit 1")
        Optional<String> accountAfter(String after, int skipped);
    }

    Operations(EntryReader store, OperationRows rows, QueryDatabase tables) {
        this.store = store;
        this.rows = rows;
        this.tables = tables;
    }

    /** Needs no projection: the operation's latest entry carries its state, and names the entry that opened it. */
    Optional<OperationView> current(String account, String id) {
        return store.find(Probe.operation(account, id)).map(StoredEntry::entry).map(latest -> {
            Operation operation = requireNonNull(latest.event().operation());
            OperationRow row = new OperationRow(
                    operation.sequence() == latest.sequence()
                            ? latest
                            : store.after(account, operation.sequence() - 1, 1)
                                    .get(0)
                                    .entry());
            row.changeTo(operation);
            return row.view();
        });
    }

    Optional<OperationView> projected(String account, String id) {
        return rows.findById(new Row.Key(account, id)).map(OperationRow::view);
    }

    /** The operations that follow the sequence {@code last}, if given, in the direction of the order. */
    public List<OperationView> list(
            String account,
            @Nullable OperationStatus status,
            LabelParameters filter,
            Order order,
            Optional<Long> last,
            int count) {
        long after = order == Order.ASC ? last.orElse(0L) : 0;
        long before = order == Order.DESC ? last.orElse(Long.MAX_VALUE) : Long.MAX_VALUE;
        Stream<String> statuses =
                (status == null ? Stream.of(OperationStatus.values()) : Stream.of(status)).map(OperationStatus::code);
        String labels = LabelsColumn.json(filter.labels());
        List<OperationRow> found;
        // Most operations end up captured, so any other status narrows the search more surely than a label does.
        if (filter.labels().isEmpty() || (status != null && status != OperationStatus.CAPTURED)) {
            String[] keys = statuses.map(code -> account + " " + code).toArray(String[]::new);
            found = order == Order.ASC
                    ? rows.oldestFirst(keys, labels, after, count)
                    : rows.newestFirst(keys, labels, before, count);
        } else {
            tables.allowBitmapScans();
            found = rows.labelled(
                    account,
                    statuses.toArray(String[]::new),
                    labels,
                    after,
                    before,
                    order == Order.ASC ? 1 : -1,
                    count);
        }
        return found.stream().map(OperationRow::view).toList();
    }

    /** The accounts that have used an id. A page that is not full still has a cursor if accounts are left to look at. */
    Page<BalanceView> accountsWith(String id, Paging paging) {
        String after = paging.lastKey(Parameters::account).orElse("");
        List<BalanceView> found = rows.accountsWith(id, after, ACCOUNTS_PER_PAGE, paging.rowsToFetch()).stream()
                .map(BalanceRow::view)
                .toList();
        Page<BalanceView> page = paging.page(found, BalanceView::account);
        return page.nextCursor() != null
                ? page
                : new Page<>(
                        found,
                        rows.accountAfter(after, ACCOUNTS_PER_PAGE - 1)
                                .map(paging::cursorAfter)
                                .orElse(null));
    }
}
