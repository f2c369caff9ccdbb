package creditledger.query.export;

import creditledger.api.access.Caller;
import creditledger.api.entry.ApiJson;
import creditledger.api.entry.EntryView;
import creditledger.api.value.Approval;
import creditledger.query.export.CsvTable.Column;
import creditledger.web.Responses;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of an export of entries. */
final class EntryColumns {
    private static final List<Column<EntryView>> ALL = List.of(
            new Column<>("account", EntryView::account),
            new Column<>("sequence", EntryView::sequence),
            new Column<>("recorded_at", EntryView::recordedAt),
            new Column<>("type", EntryView::type),
            new Column<>("operation_id", EntryView::operationId),
            new Column<>("amount", EntryView::amount),
            new Column<>("delta", EntryView::delta),
            new Column<>("forfeited", EntryView::forfeited),
            new Column<>("shortfall", EntryView::shortfall),
            new Column<>("available", entry -> entry.balance().available()),
            new Column<>("reserved", entry -> entry.balance().reserved()),
            new Column<>("allocations", EntryColumns::allocations),
            new Column<>("expires_at", EntryView::expiresAt),
            new Column<>("code", EntryView::code),
            new Column<>("outcome", EntryView::outcome),
            new Column<>("capture_sequence", EntryView::captureSequence),
            new Column<>("idempotency_key", EntryView::idempotencyKey),
            new Column<>("actor", EntryView::actor),
            new Column<>("reason", EntryView::reason),
            new Column<>("metadata", entry -> json(entry.metadata())),
            new Column<>("approval_id", entry -> ofApproval(entry, Approval::id)),
            new Column<>("approval_approved_by", entry -> ofApproval(entry, Approval::approvedBy)),
            new Column<>("hash", EntryView::hash),
            new Column<>("labels", entry -> json(entry.labels())));

    /** A form that spreadsheets read as a time, which they do not with a "T" or an offset. */
    private static final DateTimeFormatter LOCAL_TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private EntryColumns() {}

    /** A column's name starts with that of the JSON field that it comes from. */
    static List<Column<EntryView>> shownTo(Caller caller, @Nullable ZoneId zone) {
        Stream<Column<EntryView>> local = Stream.ofNullable(zone)
                .map(LOCAL_TIME::withZone)
                .map(format -> new Column<>("recorded_at_local", entry -> format.format(entry.recordedAt())));
        return Stream.concat(ALL.stream(), local)
                .filter(column ->
                        !caller.browser() || Responses.PRIVATE_FIELDS.stream().noneMatch(column.name()::startsWith))
                .toList();
    }

    /** No id holds a space, and an amount follows its part's last equals sign. */
    private static String allocations(EntryView entry) {
        StringJoiner parts = new StringJoiner(" ");
        entry.allocations().forEach(part -> parts.add(part.grantId() + "=" + part.amount()));
        return parts.toString();
    }

    private static @Nullable String json(Map<String, String> pairs) {
        return pairs.isEmpty() ? null : ApiJson.MAPPER.writeValueAsString(pairs);
    }

    private static @Nullable String ofApproval(EntryView entry, Function<Approval, String> part) {
        return entry.approval() == null ? null : part.apply(entry.approval());
    }
}
