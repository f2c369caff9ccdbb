package creditledger.query.projection;

import creditledger.api.entry.Entry;
import creditledger.query.fold.Changes;
import creditledger.query.fold.Changes.NewRow;
import creditledger.query.fold.GrantChange;
import creditledger.query.fold.OperationChange;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;

/** A table that the projection writes, and what its rows should be. The first column of each is the account. */
public final class ProjectedTable<R> {
    public static final ProjectedTable<NewRow> ENTRY =
            new ProjectedTable<>("ledger_entry", Layout.ENTRY, Changes::entries);
    public static final ProjectedTable<Entry> BALANCE =
            new ProjectedTable<>("account_balance", Layout.BALANCE, Changes::balances);
    public static final ProjectedTable<OperationChange> OPERATION =
            new ProjectedTable<>("operation", Layout.NEW_OPERATION, Changes::operations);
    public static final ProjectedTable<GrantChange> GRANT =
            new ProjectedTable<>("credit_grant", Layout.NEW_GRANT, Changes::grants);

    /** A reconciliation checks and repairs these. */
    public static final List<ProjectedTable<?>> ALL = List.of(ENTRY, BALANCE, OPERATION, GRANT);

    /** A damaged table may have any number of rows too many. */
    private static final int ROWS_PER_FETCH = 2_000;

    /** The first two columns of each table tell its rows apart. */
    private static final int KEY = 2;

    private final String name;
    private final Columns<R> columns;
    private final Function<Changes, Collection<R>> rows;

    private ProjectedTable(String name, Columns<R> columns, Function<Changes, Collection<R>> rows) {
        this.name = name;
        this.columns = columns;
        this.rows = rows;
    }

    public String name() {
        return name;
    }

    /** Compares with changes that were folded from their accounts' first entries. */
    public Set<String> accountsThatDiffer(JdbcTemplate sql, Changes expected, String condition, Object... values) {
        return accountsThatDiffer(sql, rows.apply(expected), condition, values);
    }

    /** The accounts that have a wrong, missing or extra row among those that the condition selects. */
    public Set<String> accountsThatDiffer(
            JdbcTemplate sql, Collection<R> expected, String condition, Object... values) {
        // By key, so that no payload has to be hashed.
        Map<List<@Nullable Object>, List<@Nullable Object>> missing = new HashMap<>(expected.size() * 2);
        expected.stream().map(columns::valuesOf).forEach(cells -> missing.put(cells.subList(0, KEY), cells));
        Set<String> accounts = new HashSet<>();
        sql.query(
                "select %s from projection.%s where %s".formatted(columns.names(), name, condition),
                statement -> {
                    statement.setFetchSize(ROWS_PER_FETCH);
                    new ArgumentPreparedStatementSetter(values).setValues(statement);
                },
                row -> {
                    List<@Nullable Object> cells = columns.read(row);
                    if (!cells.equals(missing.remove(cells.subList(0, KEY)))) {
                        accounts.add(row.getString(1));
                    }
                });
        missing.keySet().forEach(row -> accounts.add(String.valueOf(row.get(0))));
        return accounts;
    }
}
