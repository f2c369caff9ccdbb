package creditledger.query.projection;

import static creditledger.query.projection.Columns.mapped;
import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.entry.Violation;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.EntryType;
import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Price;
import creditledger.query.fold.Changes.NewRow;
import creditledger.query.fold.GrantChange;
import creditledger.query.fold.OperationChange;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which part of a change goes into which column. */
final class Layout {
    static final Columns<NewRow> ENTRY = new Columns<NewRow>()
            .text("account", row -> row.entry().account())
            .number("sequence", row -> row.entry().sequence())
            .code("type", row -> row.entry().event().type())
            .text("operation_id", row -> row.entry().event().operationId())
            .number("amount", row -> row.entry().event().amount())
            .number("delta", row -> row.entry().event().delta())
            .number("forfeited", row -> row.entry().event().forfeited())
            .number("available", row -> row.entry().balance().available())
            .number("reserved", row -> row.entry().balance().reserved())
            .time("recorded_at", row -> row.entry().recordedAt())
            .text("spent_from", row -> spentFrom(row.entry().event()))
            .code("violation", row -> Violation.in(row.entry()))
            .hash("hash", row -> row.entry().hash())
            .text("payload", NewRow::payload);

    static final Columns<Entry> BALANCE = new Columns<Entry>()
            .text("account", Entry::account)
            .number("sequence", Entry::sequence)
            .number("available", entry -> entry.balance().available())
            .number("reserved", entry -> entry.balance().reserved())
            .number("granted", entry -> entry.balance().granted())
            .number("captured", entry -> entry.balance().captured())
            .number("released", entry -> entry.balance().released())
            .number("refunded", entry -> entry.balance().refunded())
            .number("expired", entry -> entry.balance().expired())
            .number("revoked", entry -> entry.balance().revoked())
            .number("budgeted", entry -> entry.balance().budgeted())
            .number("debt", entry -> entry.balance().debt())
            .number("received", entry -> entry.balance().received())
            .number("returned", entry -> entry.balance().returned())
            .time("next_expiry_at", mapped(Entry::nextExpiry, NextExpiry::at))
            .number("next_expiry_amount", mapped(Entry::nextExpiry, NextExpiry::amount))
            .hash("hash", Entry::hash);

    static final Columns<OperationChange> OPERATION = new Columns<OperationChange>()
            .text("account", OperationChange::account)
            .text("operation_id", change -> change.latest().id())
            .code("status", change -> change.latest().status())
            .number("held", change -> change.latest().held())
            .number("captured", change -> change.latest().captured())
            .number("refunded", change -> change.latest().refunded())
            .code("outcome", change -> change.latest().outcome())
            .time("expires_at", change -> change.latest().expiresAt());

    static final Columns<OperationChange> NEW_OPERATION = openedBy(OPERATION, OperationChange::opening);

    static final Columns<GrantChange> GRANT = new Columns<GrantChange>()
            .text("account", GrantChange::account)
            .text("grant_id", GrantChange::grantId)
            .number("remaining", GrantChange::remaining)
            .number("held", GrantChange::held)
            .flag("revoked", GrantChange::revoked);

    static final Columns<GrantChange> NEW_GRANT = openedBy(GRANT, GrantChange::opening)
            .number("amount", change -> terms(change).amount())
            .number("priority", change -> (long) terms(change).priority())
            .code("category", change -> terms(change).category())
            .time("expires_at", change -> terms(change).expiresAt())
            .number("price_amount", mapped(change -> terms(change).price(), Price::amount))
            .text("price_currency", mapped(change -> terms(change).price(), Price::currency));

    private Layout() {}

    private static <R> Columns<R> openedBy(Columns<R> columns, Function<R, @Nullable Entry> opening) {
        return columns.number("sequence", mapped(opening, Entry::sequence))
                .time("created_at", mapped(opening, Entry::recordedAt))
                .text(
                        "reason",
                        row -> requireNonNull(opening.apply(row)).origin().reason());
    }

    private static @Nullable String spentFrom(AccountEvent event) {
        if (event.type() != EntryType.CAPTURED && event.type() != EntryType.CHARGED) {
            return null;
        }
        List<Allocation> credits = event.allocations();
        return credits.size() == 1 ? credits.get(0).grantId() : null;
    }

    private static Grant terms(GrantChange change) {
        return requireNonNull(requireNonNull(change.opening()).event().grant());
    }
}
