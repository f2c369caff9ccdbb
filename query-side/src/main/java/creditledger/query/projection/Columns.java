package creditledger.query.projection;

import creditledger.api.value.Coded;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;

/** Some columns of a table, and how to get each from a change. Any number of rows travel as one array a column. */
final class Columns<R> {
    private record Column<R>(
            String name,
            String type,
            IntFunction<Object[]> array,
            Function<R, ?> value,
            UnaryOperator<Object> toSql,
            Reader reader) {}

    /** Gives a stored value back as the column's {@code value} gives it. */
    private interface Reader {
        @Nullable
        Object read(ResultSet row, int index) throws SQLException;
    }

    private final List<Column<R>> columns;

    Columns() {
        this(List.of());
    }

    private Columns(List<Column<R>> columns) {
        this.columns = columns;
    }

    Columns<R> text(String name, Function<R, @Nullable String> value) {
        return with(new Column<>(name, "text", String[]::new, value, same -> same, ResultSet::getString));
    }

    Columns<R> code(String name, Function<R, @Nullable Coded> value) {
        return text(name, mapped(value, Coded::code));
    }

    Columns<R> number(String name, Function<R, @Nullable Long> value) {
        return with(new Column<>(name, "bigint", Long[]::new, value, same -> same, Columns::readNumber));
    }

    Columns<R> flag(String name, Function<R, Boolean> value) {
        return with(new Column<>(name, "boolean", Boolean[]::new, value, same -> same, ResultSet::getObject));
    }

    Columns<R> hash(String name, Function<R, String> value) {
        return with(new Column<>(
                name,
                "bytea",
                byte[][]::new,
                value,
                hash -> HexFormat.of().parseHex((String) hash),
                (row, index) -> HexFormat.of().formatHex(row.getBytes(index))));
    }

    /** As text, because PostgreSQL's arithmetic on epochs is floating point and bends far dates. */
    Columns<R> time(String name, Function<R, @Nullable Instant> value) {
        return with(new Column<>(name, "timestamptz", String[]::new, value, Object::toString, Columns::readTime));
    }

    /** A value that is absent whenever its source is. */
    static <R, A, B> Function<R, @Nullable B> mapped(Function<R, @Nullable A> source, Function<A, B> value) {
        return row -> {
            A found = source.apply(row);
            return found == null ? null : value.apply(found);
        };
    }

    private Columns<R> with(Column<R> column) {
        return new Columns<>(Stream.concat(columns.stream(), Stream.of(column)).toList());
    }

    /** The rows as a relation named {@code c}. */
    String relation() {
        return "unnest(%s) c (%s)".formatted(join(column -> "?::" + column.type() + "[]"), join(Column::name));
    }

    String insertInto(String table) {
        return "insert into %s (%s) select * from %s".formatted(table, join(Column::name), relation());
    }

    String upsertInto(String table, String... key) {
        String assignments = columns.stream()
                .map(Column::name)
                .filter(name -> !List.of(key).contains(name))
                .map(name -> name + " = excluded." + name)
                .collect(Collectors.joining(", "));
        return "%s on conflict (%s) do update set %s".formatted(insertInto(table), String.join(", ", key), assignments);
    }

    void write(JdbcTemplate sql, String statement, Collection<R> rows) {
        if (rows.isEmpty()) {
            return;
        }
        sql.update(statement, new ArgumentPreparedStatementSetter(arraysOf(rows)));
    }

    /** Row by row, because a page is far larger than the processor's cache. */
    private Object[] arraysOf(Collection<R> rows) {
        Object[][] arrays = columns.stream()
                .map(column -> column.array().apply(rows.size()))
                .toArray(Object[][]::new);
        int at = 0;
        for (R row : rows) {
            for (int i = 0; i < arrays.length; i++) {
                Column<R> column = columns.get(i);
                Object value = column.value().apply(row);
                if (value != null) {
                    arrays[i][at] = column.toSql().apply(value);
                }
            }
            at++;
        }
        return arrays;
    }

    String names() {
        return join(Column::name);
    }

    /** A row's values, equal to those that {@link #read} gives once it is stored. */
    List<@Nullable Object> valuesOf(R row) {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        for (Column<R> column : columns) {
            values.add(column.value().apply(row));
        }
        return values;
    }

    List<@Nullable Object> read(ResultSet row) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        for (Column<R> column : columns) {
            values.add(column.reader().read(row, values.size() + 1));
        }
        return values;
    }

    private static @Nullable Object readNumber(ResultSet row, int index) throws SQLException {
        long number = row.getLong(index);
        return row.wasNull() ? null : number;
    }

    private static @Nullable Object readTime(ResultSet row, int index) throws SQLException {
        OffsetDateTime time = row.getObject(index, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    private String join(Function<Column<R>, String> part) {
        return columns.stream().map(part).collect(Collectors.joining(", "));
    }
}
