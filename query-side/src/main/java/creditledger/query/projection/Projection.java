package creditledger.query.projection;

import creditledger.query.table.QueryTable;
import creditledger.query.table.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.hibernate.StatelessSession;

/**
 * Keeps one query table. A subclass has {@code @EventHandler} methods that take an {@code Entry}, and is found by its
 * type. It is no bean, because Axon would then also subscribe it to the command side's events.
 *
 * <p>An instance serves one batch of entries. Its handlers change rows in memory, and each row is written once, however
 * many entries changed it.
 */
public abstract class Projection<R extends Row> {
    private final Class<R> entity;
    private final Map<Object, R> rows = new LinkedHashMap<>();
    private final Map<Row.Key, List<Consumer<R>>> awaitingLoad = new LinkedHashMap<>();

    protected Projection(Class<R> entity) {
        this.entity = entity;
    }

    /** Adds a row, in place of any that has its key. */
    protected final void save(R row) {
        rows.put(row.key(), row);
        awaitingLoad.remove(row.key());
    }

    /** Adds a row of a {@link Rollup} to any that has its key, here and then in the table. */
    protected final void add(R row, BinaryOperator<R> addition) {
        rows.merge(row.key(), row, addition);
    }

    /** The last chance to remove rows that are not to be written. */
    protected void beforeWrite(Collection<R> unwritten, StatelessSession session) {}

    /** Changes a row. If an earlier batch wrote it, the change waits until all such rows are loaded together. */
    protected final void update(Row.Key key, Consumer<R> change) {
        R row = rows.get(key);
        if (row == null) {
            awaitingLoad.computeIfAbsent(key, unused -> new ArrayList<>(2)).add(change);
        } else {
            change.accept(row);
        }
    }

    final Class<R> entity() {
        return entity;
    }

    /** A row that is missing from the table stays so, until a reconciliation finds it. */
    final void load(QueryTable table, StatelessSession session) {
        if (!awaitingLoad.isEmpty()) {
            for (Row loaded : table.load(session, awaitingLoad.keySet())) {
                R row = entity.cast(loaded);
                awaitingLoad.getOrDefault(row.key(), List.of()).forEach(change -> change.accept(row));
                rows.put(row.key(), row);
            }
            awaitingLoad.clear();
        }
    }

    /** Writes the rows if there are at least so many. */
    final void write(QueryTable table, StatelessSession session, int fewestRows) {
        if (rows.size() >= fewestRows) {
            beforeWrite(rows.values(), session);
            table.write(session, rows.values());
            rows.clear();
        }
    }
}
