package creditledger.query.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.sql.PreparedStatement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hibernate.StatelessSession;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.metamodel.mapping.ModelPart.JdbcValueConsumer;
import org.hibernate.metamodel.mapping.SelectableMapping;
import org.hibernate.persister.entity.EntityPersister;
import org.jspecify.annotations.Nullable;

/**
 * A table of the schema {@code projection}, as its entity describes it. It loads and writes many rows in one statement.
 * Hibernate's own batched inserts bind each value singly, which costs the whole ledger more than a tenth of its rate.
 */
public final class QueryTable {
    /** How a column of each Java type is taken from its array. Big integers and arrays travel as text. */
    private static final Map<Class<?>, String> SQL_TYPES = Map.of(
            Long.class,
            "bigint",
            Integer.class,
            "int",
            Boolean.class,
            "boolean",
            String.class,
            "text",
            byte[].class,
            "bytea",
            String[].class,
            "text[]",
            Long[].class,
            "bigint[]",
            Short[].class,
            "smallint[]",
            BigInteger.class,
            "numeric");

    /** Times travel as milliseconds. The seconds are converted apart, because a double holds only those exactly. */
    private static final String TIME = "(to_timestamp(%1$s / 1000) + %1$s %% 1000 * interval '1 millisecond')";

    private final EntityPersister mapping;
    private final List<SelectableMapping> columns = new ArrayList<>();
    private final String write;

    QueryTable(EntityPersister mapping) {
        this.mapping = mapping;
        mapping.getIdentifierMapping().forEachSelectable((index, column) -> columns.add(column));
        int keys = columns.size();
        mapping.forEachAttributeMapping(field -> field.forEachSelectable((index, column) -> columns.add(column)));
        // In a select list, unlike in a from clause, unnest copies no array to a temporary store first.
        String insert = "insert into %s as stored (%s) select %s from (select %s) r (%2$s)"
                .formatted(
                        name(),
                        join(columns, SelectableMapping::getSelectionExpression),
                        join(columns, QueryTable::valueOf),
                        join(columns, column -> "unnest(?)"));
        this.write = appendOnly()
                ? insert
                : "%s on conflict (%s) do update set %s"
                        .formatted(
                                insert,
                                join(columns.subList(0, keys), SelectableMapping::getSelectionExpression),
                                assignments(columns.subList(keys, columns.size())));
    }

    private String assignments(List<SelectableMapping> values) {
        Rollup.AddedBy addition = entity().getAnnotation(Rollup.AddedBy.class);
        return addition == null
                ? join(values, column -> "%1$s = excluded.%1$s".formatted(column.getSelectionExpression()))
                : addition.value();
    }

    public String name() {
        return mapping.getTableName();
    }

    public Class<? extends Row> entity() {
        return mapping.getMappedClass().asSubclass(Row.class);
    }

    /** False for a table whose rows sum up all accounts. */
    public boolean byAccount() {
        return columns.stream()
                .anyMatch(column -> column.getSelectionExpression().equals("account"));
    }

    /** Whether a row never changes once it is written. */
    public boolean appendOnly() {
        return !mapping.isMutable();
    }

    /** The rows that exist under these keys. The limit leaves the planner only a probe for each key. */
    public List<? extends Row> load(StatelessSession session, Collection<Row.Key> keys) {
        String statement = """
                select r.* from unnest(?1, ?2) k (account, id), lateral (
                    select * from %s t where t.account = k.account and t.%s = k.id limit 1) r
                """.formatted(name(), columns.get(1).getSelectionExpression());
        return session.createNativeQuery(statement, entity())
                .setParameter(1, keys.stream().map(Row.Key::account).toArray(String[]::new))
                .setParameter(2, keys.stream().map(Row.Key::id).toArray(String[]::new))
                .list();
    }

    /** Inserts the rows, or replaces or adds to those that have their keys. They travel as one array for each column. */
    public void write(StatelessSession session, Collection<? extends Row> rows) {
        Object[][] arrays =
                columns.stream().map(column -> newArray(column, rows.size())).toArray(Object[][]::new);
        int[] cell = {0};
        JdbcValueConsumer nextCell = (index, value, column) -> {
            arrays[cell[0] % arrays.length][cell[0] / arrays.length] = toElement(value);
            cell[0]++;
        };
        var context = (SharedSessionContractImplementor) session;
        for (Row row : rows) {
            mapping.getIdentifierMapping().breakDownJdbcValues(row.key(), nextCell, context);
            mapping.forEachAttributeMapping(field -> field.breakDownJdbcValues(field.getValue(row), nextCell, context));
        }
        session.doWork(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(write)) {
                for (int i = 0; i < arrays.length; i++) {
                    statement.setObject(i + 1, withoutLastNulls(arrays[i]));
                }
                statement.executeUpdate();
            }
        });
    }

    /** PostgreSQL pads the shorter arrays with nulls, so a column that no row uses costs it nothing. */
    private static Object[] withoutLastNulls(Object[] array) {
        int length = array.length;
        while (length > 0 && array[length - 1] == null) {
            length--;
        }
        return length == array.length ? array : Arrays.copyOf(array, length);
    }

    private static String valueOf(SelectableMapping column) {
        String name = column.getSelectionExpression();
        String value = typeOf(column) == Instant.class
                ? TIME.formatted(name)
                : name + "::"
                        + requireNonNull(SQL_TYPES.get(typeOf(column)), () -> "No SQL type is known for " + column);
        return requireNonNullElse(column.getCustomWriteExpression(), "?").replace("?", value);
    }

    private static Object[] newArray(SelectableMapping column, int length) {
        Class<?> type = typeOf(column);
        boolean asText = type == BigInteger.class || Object[].class.isAssignableFrom(type);
        return (Object[]) Array.newInstance(asText ? String.class : type == Instant.class ? Long.class : type, length);
    }

    private static @Nullable Object toElement(@Nullable Object value) {
        if (value instanceof Object[] elements) {
            StringJoiner literal = new StringJoiner(",", "{", "}");
            for (Object element : elements) {
                literal.add('"' + element.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"');
            }
            return literal.toString();
        }
        if (value instanceof Instant time) {
            return time.toEpochMilli();
        }
        return value instanceof BigInteger ? value.toString() : value;
    }

    private static Class<?> typeOf(SelectableMapping column) {
        return column.getJdbcMapping().getJdbcJavaType().getJavaTypeClass();
    }

    private static String join(List<SelectableMapping> columns, Function<SelectableMapping, String> part) {
        return columns.stream().map(part).collect(Collectors.joining(", "));
    }
}
