package creditledger.query.projection;

import creditledger.api.entry.Entry;
import creditledger.query.fold.Changes.NewRow;
import creditledger.query.fold.GrantChange;
import creditledger.query.fold.OperationChange;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;

/** A table that the projection writes, and what its rows should be. The first column of each is the account. */
public final class ProjectedTable<R> {
    public static final ProjectedTable<NewRow> ENTRY = new ProjectedTable<>("ledger_entry", Layout.ENTRY);
    public static final ProjectedTable<Entry> BALANCE = new ProjectedTable<>("account_balance", Layout.BALANCE);
    public static final ProjectedTable<OperationChange> OPERATION =
            new ProjectedTable<>("operation", Layout.NEW_OPERATION);
    public static final ProjectedTable<GrantChange> GRANT = new ProjectedTable<>("credit_grant", Layout.NEW_GRANT);

    /** A reconciliation checks and repairs these. */
    public static final List<ProjectedTable<?>> ALL = List.of(ENTRY, BALANCE, OPERATION, GRANT);

    private static final int ROWS_PER_FETCH = 2_000;

    private final String name;
    private final Columns<R> columns;

    private ProjectedTable(String name, Columns<R> columns) {
        this.name = name;
        this.columns = columns;
    }

    public String name() {
        return name;
    }

    /** A row's cells, equal to those that {@link #read} gives once it is stored. */
    public List<@Nullable Object> cellsOf(R row) {
        return columns.valuesOf(row);
    }

    public void read(JdbcTemplate sql, Consumer<List<@Nullable Object>> reader, String condition, Object... values) {
        sql.query(
                "select %s from projection.%s where %s".formatted(columns.names(), name, condition),
                statement -> {
                    statement.setFetchSize(ROWS_PER_FETCH);
                    new ArgumentPreparedStatementSetter(values).setValues(statement);
                },
                row -> {
                    reader.accept(columns.read(row));
                });
    }
}
