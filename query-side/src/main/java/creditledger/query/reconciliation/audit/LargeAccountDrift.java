package creditledger.query.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.value.Grant;
import creditledger.query.fold.Changes;
import creditledger.query.fold.GrantChange;
import creditledger.query.fold.OperationChange;
import creditledger.query.projection.Courtesy;
import creditledger.query.projection.ProjectedTable;
import creditledger.store.Probe;
import creditledger.store.ScannedEntry;
import creditledger.store.StoreScan;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares the rows of an account that does not fit in a page. The account may be written to meanwhile, so each step
 * first brings the fold up to its own snapshot, and only then compares a page of rows.
 */
final class LargeAccountDrift {
    private static final int ROWS = 2_000;

    private final String account;
    private final QueryTables tables;
    private final StoreScan store;
    private final Courtesy courtesy;
    private final Changes folded = new Changes();
    private final Set<String> differing = new TreeSet<>();
    private long sequence;
    private long position;
    private String lastId = "";
    private boolean refilled;

    LargeAccountDrift(String account, QueryTables tables, StoreScan store, Courtesy courtesy) {
        this.account = account;
        this.tables = tables;
        this.store = store;
        this.courtesy = courtesy;
    }

    /** The tables that differ. */
    Set<String> compare() throws InterruptedException {
        repeat(this::compareHead);
        repeat(() -> compareIds(ProjectedTable.OPERATION, "operation_id", Probe.Kind.OPERATION, this::operationRow));
        repeat(() -> compareIds(ProjectedTable.GRANT, "grant_id", Probe.Kind.GRANT, this::grantRow));
        return refilled ? Set.of() : differing;
    }

    private void repeat(BooleanSupplier stepUntilDone) throws InterruptedException {
        lastId = "";
        while (!refilled && !tables.inSnapshot(reached -> catchUp(reached) && stepUntilDone.getAsBoolean())) {
            courtesy.yieldToTraffic();
        }
    }

    /** Folds and compares a page of entries. Returns whether the fold now stands where the tables do. */
    private boolean catchUp(long reached) {
        refilled = reached < position;
        position = reached;
        StoreScan.Page page = store.page(account, sequence);
        List<ScannedEntry> rows =
                page.rows().stream().filter(row -> row.position() <= reached).toList();
        folded.forgetSettled();
        rows.forEach(row -> folded.add(row.stored()));
        long after = sequence;
        sequence += rows.size();
        note(
                ProjectedTable.ENTRY,
                folded.entries(),
                "sequence > ? and sequence <= ?",
                after == 0 ? StoreScan.START : after,
                sequence);
        requireRows(
                ProjectedTable.OPERATION,
                "operation_id",
                folded.operations().stream()
                        .filter(change -> change.opening() != null)
                        .map(change -> change.latest().id()));
        requireRows(
                ProjectedTable.GRANT,
                "grant_id",
                folded.grants().stream()
                        .filter(change -> change.opening() != null)
                        .map(GrantChange::grantId));
        return !page.full() || rows.size() < page.rows().size();
    }

    private boolean compareHead() {
        note(ProjectedTable.BALANCE, folded.balances(), "true");
        note(ProjectedTable.ENTRY, List.of(), "sequence > ?", sequence);
        return true;
    }

    /** Compares the table's next rows with the entries that opened and last changed each. Returns true at the end. */
    private <R> boolean compareIds(ProjectedTable<R> table, String column, Probe.Kind kind, RowMaker<R> maker) {
        List<String> ids = tables.sql()
                .query(
                        "select %2$s from projection.%1$s where account = ? and %2$s >= ? order by %2$s limit ?"
                                .formatted(table.name(), column),
                        (row, number) -> row.getString(1),
                        account,
                        lastId,
                        ROWS);
        if (ids.isEmpty()) {
            return true;
        }
        List<Entry> latest = store.latest(kind, account, ids, sequence);
        Map<Long, Entry> openings =
                store
                        .at(
                                account,
                                latest.stream()
                                        .map(entry -> openedAt(kind, entry))
                                        .toList())
                        .stream()
                        .collect(Collectors.toMap(Entry::sequence, entry -> entry));
        List<R> expected = latest.stream()
                .map(entry -> maker.rowOf(entry, requireNonNull(openings.get(openedAt(kind, entry)))))
                .toList();
        lastId = ids.get(ids.size() - 1);
        note(table, expected, column + " between ? and ?", ids.get(0), lastId);
        return ids.size() < ROWS;
    }

    private interface RowMaker<R> {
        R rowOf(Entry latest, Entry opening);
    }

    private static long openedAt(Probe.Kind kind, Entry entry) {
        return kind == Probe.Kind.GRANT
                ? requireNonNull(entry.event().grant()).sequence()
                : requireNonNull(entry.event().operation()).sequence();
    }

    private OperationChange operationRow(Entry latest, Entry opening) {
        return new OperationChange(account, requireNonNull(latest.event().operation()), opening);
    }

    private GrantChange grantRow(Entry latest, Entry opening) {
        Grant terms = requireNonNull(latest.event().grant());
        GrantChange credits = folded.grant(account, terms.id());
        return new GrantChange(account, terms.id(), opening, credits.remaining(), credits.held(), terms.revoked());
    }

    private void requireRows(ProjectedTable<?> table, String column, Stream<String> opened) {
        String[] ids = opened.toArray(String[]::new);
        Long found = tables.sql()
                .queryForObject(
                        "select count(*) from projection.%s where account = ? and %s = any (?)"
                                .formatted(table.name(), column),
                        Long.class,
                        account,
                        ids);
        if (requireNonNull(found) != ids.length) {
            differing.add(table.name());
        }
    }

    private <R> void note(ProjectedTable<R> table, Collection<R> expected, String condition, Object... values) {
        Object[] all = Stream.concat(Stream.of(account), Stream.of(values)).toArray();
        if (!table.accountsThatDiffer(tables.sql(), expected, "account = ? and " + condition, all)
                .isEmpty()) {
            differing.add(table.name());
        }
    }
}
