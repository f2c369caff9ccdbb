package creditledger.query.projection;

import static java.util.Objects.requireNonNull;

import creditledger.query.fold.Changes;
import creditledger.query.fold.GrantChange;
import creditledger.query.fold.OperationChange;
import creditledger.store.FeedPosition;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.JdbcTemplate;

/** Writes changes to one copy of the query tables, a statement for each kind, inside the caller's transaction. */
final class TableWriter {
    private final JdbcTemplate sql;
    private final String schema;

    TableWriter(JdbcTemplate sql, String schema) {
        this.sql = sql;
        this.schema = schema;
    }

    void write(Changes changes) {
        Layout.ENTRY.write(
                sql,
                Layout.ENTRY.insertInto(
                        schema + ".ledger_entry"), // An account's rows are neighbours in every index, so together they
                // find its pages in the processor's cache.
                changes.entries().stream()
                        .sorted(Comparator.comparing(row -> row.entry().account()))
                        .toList());
        Layout.BALANCE.write(
                sql, Layout.BALANCE.upsertInto(schema + ".account_balance", "account"), changes.balances());
        writeOperations(changes.operations());
        writeGrants(changes.grants());
    }

    private void writeOperations(Collection<OperationChange> changes) {
        var opened = changes.stream().collect(Collectors.partitioningBy(change -> change.opening() != null));
        String insert = Layout.NEW_OPERATION.upsertInto(schema + ".operation", "account", "operation_id");
        String update = """
                update %s.operation t set status = c.status, held = c.held, captured = c.captured,
                  refunded = c.refunded, outcome = c.outcome, expires_at = c.expires_at
                from %s where t.account = c.account and t.operation_id = c.operation_id
                """.formatted(schema, Layout.OPERATION.relation());
        Layout.NEW_OPERATION.write(sql, insert, requireNonNull(opened.get(true)));
        Layout.OPERATION.write(sql, update, requireNonNull(opened.get(false)));
    }

    private void writeGrants(Collection<GrantChange> changes) {
        var made = changes.stream().collect(Collectors.partitioningBy(change -> change.opening() != null));
        String update = """
                update %s.credit_grant t
                set remaining = t.remaining + c.remaining, held = t.held + c.held, revoked = t.revoked or c.revoked
                from %s where t.account = c.account and t.grant_id = c.grant_id
                """.formatted(schema, Layout.GRANT.relation());
        Layout.NEW_GRANT.write(
                sql, Layout.NEW_GRANT.insertInto(schema + ".credit_grant"), requireNonNull(made.get(true)));
        Layout.GRANT.write(sql, update, requireNonNull(made.get(false)));
    }

    /**
     * Records that the tables now hold a page. It fails unless they stood just before it, so a node that lost its claim
     * for a while can apply nothing twice.
     */
    void advance(FeedPage page) {
        // now() is when the transaction began, so the age, taken later, errs on the old side.
        int moved = sql.update(
                """
                update %s.progress set position = ?, hash = ?, complete_through = greatest(complete_through, ?::timestamptz),
                  current_as_of = greatest(current_as_of, coalesce(?::timestamptz, now() - ? * interval '1 microsecond'))
                where position = ? and hash = ?
                """.formatted(schema),
                page.through().position(),
                page.through().hash(),
                page.completeThrough().toString(),
                page.completeBefore().map(Instant::toString).orElse(null),
                TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - page.readAtNanos()),
                page.after().position(),
                page.after().hash());
        if (moved != 1) {
            throw new IllegalStateException("The query tables no longer stand at position "
                    + page.after().position());
        }
    }

    /** Progress comes first, as it does for readers, so the two cannot deadlock. */
    void empty() {
        sql.execute("""
                truncate %1$s.progress, %1$s.account_balance, %1$s.ledger_entry, %1$s.operation, %1$s.credit_grant
                """.formatted(schema));
        sql.update("insert into " + schema + ".progress values (0, ?, 'epoch')", FeedPosition.START.hash());
    }
}
