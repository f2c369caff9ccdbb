package creditledger.query.projection;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.QueryTable;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.messaging.MetaData;
import org.axonframework.messaging.annotation.AnnotatedHandlerInspector;
import org.axonframework.messaging.annotation.MessageHandlingMember;
import org.hibernate.StatelessSession;
import org.springframework.beans.BeanUtils;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.type.filter.AssignableTypeFilter;
import org.springframework.stereotype.Component;
import org.springframework.util.ClassUtils;

/** All the projections, and the way by which entries reach their handlers. */
@Component
public final class Projections {
    /** A row that a rebuild keeps in memory takes the changes of several pages for one write. */
    private static final int MOST_ROWS_KEPT = 25_000;

    private static final String ADVANCE = """
            update progress set position = ?, hash = ?, complete_through = greatest(complete_through, ?::timestamptz),
                fresh_as_of = greatest(fresh_as_of, coalesce(?::timestamptz, now() - ? * interval '1 microsecond'))
            where position = ? and hash = ?""";

    private final QueryDatabase database;
    private final List<Kind> kinds;

    private record Kind(Class<?> type, QueryTable table, List<MessageHandlingMember<? super Object>> handlers) {}

    Projections(QueryDatabase database) {
        this.database = database;
        var scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.addIncludeFilter(new AssignableTypeFilter(Projection.class));
        this.kinds = scanner.findCandidateComponents("creditledger.query").stream()
                .map(found -> ClassUtils.resolveClassName(
                        requireNonNull(found.getBeanClassName()), Projection.class.getClassLoader()))
                .map(type -> kindOf(type, database.tables()))
                .sorted(Comparator.comparing(kind -> kind.table().name()))
                .toList();
    }

    private static Kind kindOf(Class<?> type, List<QueryTable> tables) {
        Class<?> entity = BeanUtils.instantiateClass(type, Projection.class).entity();
        return new Kind(
                type,
                tables.stream()
                        .filter(table -> table.entity() == entity)
                        .findFirst()
                        .orElseThrow(),
                AnnotatedHandlerInspector.<Object>inspectType(type)
                        .getHandlers(type)
                        .toList());
    }

    public Batch newBatch() {
        return new Batch(kinds);
    }

    /** Leaves alone the tables that sum up all accounts, which have counted the entries already. */
    Batch newRewrite() {
        return new Batch(kinds.stream().filter(kind -> kind.table().byAccount()).toList());
    }

    /**
     * Records that the tables being written now hold a page. It fails unless they stood just before it, so a node that
     * lost its claim for a while can apply nothing twice.
     */
    public void advance(FeedPage page) {
        // now() is when the transaction began, so the age, taken later, errs on the old side.
        int moved = database.sql()
                .update(
                        ADVANCE,
                        page.through().position(),
                        page.through().hash(),
                        page.completeThrough().toString(),
                        page.full() ? page.completeThrough().toString() : null,
                        TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - page.readAtNanos()),
                        page.after().position(),
                        page.after().hash());
        if (moved != 1) {
            throw new IllegalStateException("The query tables no longer stand at position "
                    + page.after().position());
        }
    }

    /** What some entries do to all tables. It is written in a transaction that has called {@code beginWriting}. */
    public final class Batch {
        private final List<Kind> kinds;
        private final List<Projection<?>> projections;

        private Batch(List<Kind> kinds) {
            this.kinds = kinds;
            this.projections = kinds.stream()
                    .<Projection<?>>map(kind -> BeanUtils.instantiateClass(kind.type(), Projection.class))
                    .toList();
        }

        /** Calls the handlers directly, so an entry pays for no unit of work. Each account's entries must be in order. */
        public Batch handle(List<Entry> entries) {
            // An account's rows are then loaded and written together, as they lie in every index.
            for (Entry entry : entries.stream()
                    .sorted(Comparator.comparing(Entry::account))
                    .toList()) {
                var message =
                        new GenericEventMessage<>(entry.hash(), entry, MetaData.emptyInstance(), entry.recordedAt());
                for (int i = 0; i < kinds.size(); i++) {
                    handle(message, kinds.get(i), projections.get(i));
                }
            }
            return this;
        }

        private static void handle(EventMessage<Entry> message, Kind kind, Projection<?> projection) {
            try {
                for (var handler : kind.handlers()) {
                    handler.handle(message, projection);
                }
            } catch (Exception e) {
                Entry entry = message.getPayload();
                throw new IllegalStateException(
                        "%s failed on entry %d of %s"
                                .formatted(kind.type().getSimpleName(), entry.sequence(), entry.account()),
                        e);
            }
        }

        public void write() {
            write(1);
        }

        /** Writes only the tables whose rows have piled up. Nobody may read any of them before {@link #write}. */
        public void writeToFreeMemory() {
            write(MOST_ROWS_KEPT);
        }

        private void write(int fewestRows) {
            try (StatelessSession session = database.openSession()) {
                for (int i = 0; i < kinds.size(); i++) {
                    QueryTable table = kinds.get(i).table();
                    projections.get(i).load(table, session);
                    projections.get(i).write(table, session, table.appendOnly() ? 1 : fewestRows);
                }
            }
        }
    }
}
