package creditledger.query.usage;

import static creditledger.query.usage.AccountUsageRow.QUARTER_SECONDS;
import static creditledger.query.usage.LedgerUsageRow.FINE_SECONDS;
import static java.util.Objects.requireNonNullElse;

import creditledger.query.table.LabelsColumn;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Rows;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Sums a selection's entries over spans of time: from the rollups as far as they reach, and from the audit table for
 * the ragged edges. An instance serves one read, inside its transaction.
 */
public final class UsageSums {
    /** No rollup serves several labels at once, so such a selection reads all the entries of its spans. */
    private static final Duration LONGEST_STATEMENT = Duration.ofMinutes(2);

    private static final String ROWS = """
            select period, sign, %s entries, declines, granted, captured, refunded
            from unnest(%s, %s, cast(%s as timestamptz[]), cast(%s as timestamptz[])) s (period, sign, since, until),
                 lateral (%s offset 0) r
            """;

    private static final String SUMS = """
            select period, %1$s coalesce(sum(sign * entries), 0) as entries,
                   coalesce(sum(sign * declines), 0) as declines, coalesce(sum(sign * granted), 0) as granted,
                   coalesce(sum(sign * captured), 0) as captured, coalesce(sum(sign * refunded), 0) as refunded
            from (%2$s) r group by %1$s period""";

    private static final String TIMES_OF_ALL = """
            select min(start) as first, max(start) + make_interval(secs => :fine) as past
            from ledger_usage where label = '' and seconds = :fine""";

    private static final String TIMES_OF_ACCOUNT = """
            select (select recorded_at from ledger_entry where account = :account order by sequence limit 1) as first,
                   (select recorded_at from ledger_entry where account = :account order by sequence desc limit 1)
                     + interval '1 millisecond' as past""";

    private static final String ANY_FULL_SERIES = """
            select exists (select from ledger_usage where label = ? and seconds = ? and start >= ? and start < ?
                           group by start having count(*) >= ?)""";

    private final JdbcClient sql;
    private final Selection selection;
    private final Span occupied;
    private final Map<String, @Nullable Object> parameters = new HashMap<>();

    public UsageSums(QueryDatabase tables, Selection selection) {
        this.sql = JdbcClient.create(tables.sql());
        this.selection = selection;
        parameters.put("account", selection.account());
        parameters.put("labels", LabelsColumn.json(selection.labels()));
        parameters.put("fine", FINE_SECONDS);
        this.occupied = sql.sql(selection.account() == null ? TIMES_OF_ALL : TIMES_OF_ACCOUNT)
                .params(parameters)
                .query((row, number) -> new Span(
                        0,
                        requireNonNullElse(Rows.time(row, "first"), Instant.EPOCH),
                        requireNonNullElse(Rows.time(row, "past"), Instant.EPOCH)))
                .single();
        tables.allowBitmapScans();
        if (selection.keys().size() > 1) {
            tables.allowStatementsOf(LONGEST_STATEMENT);
        }
    }

    /** No entry of the account, or of the ledger, is outside this span. */
    Span occupied() {
        return occupied;
    }

    /**
     * A statement on the sums, which stand for its {@code %s}. They have the columns {@code period}; {@code group0} and
     * so on, which are '' for a missing label; and the five figures. {@code entries} is right only if the selection has
     * no account and no label.
     */
    public JdbcClient.StatementSpec select(String statement, List<Span> spans) {
        Instant first = Span.floor(occupied.from(), QUARTER_SECONDS);
        Instant past = Span.floor(occupied.to(), QUARTER_SECONDS).plusSeconds(QUARTER_SECONDS);
        List<Span> rest = spans.stream().map(span -> span.within(first, past)).toList();
        List<String> parts = new ArrayList<>();
        if (selection.keys().size() <= 1) {
            Span.Split quarters = Span.split(rest, QUARTER_SECONDS, occupied);
            parts.addAll(rolledUp(quarters.aligned()));
            rest = quarters.edges();
        }
        if (selection.keys().isEmpty() && selection.ignoresAccounts()) {
            Span.Split seconds = Span.split(rest, FINE_SECONDS, occupied);
            parts.add(rows(Source.LEDGER_ROLLUP.formatted("''", FINE_SECONDS, "true"), seconds.aligned(), key -> "''"));
            rest = seconds.edges();
        }
        parts.add(rows(entries(), rest, key -> "coalesce(labels ->> " + bind(key) + ", '')"));
        String groups = groups((key, column) -> column);
        return sql.sql(statement.formatted(SUMS.formatted(groups, String.join("union all ", parts))))
                .params(parameters);
    }

    private List<String> rolledUp(List<Span> spans) {
        if (selection.keys().isEmpty() || spans.isEmpty()) {
            return List.of(rollup("", spans, "''"));
        }
        String label = selection.keys().get(0);
        String labelled = rollup(label, spans, "value");
        // What lacks the label is the total, less all that has it.
        return selection.labels().isEmpty()
                ? List.of(
                        labelled,
                        rollup("", spans, "''"),
                        rollup(label, spans.stream().map(Span::negated).toList(), "''"))
                : List.of(labelled);
    }

    private String rollup(String label, List<Span> spans, String group) {
        String wanted = selection.labels().get(label);
        String value = wanted == null ? "true" : "value = " + bind(wanted);
        if (selection.ignoresAccounts() && (label.isEmpty() || !anyFullSeries(label, spans))) {
            return rows(Source.LEDGER_ROLLUP.formatted(bind(label), QUARTER_SECONDS, value), spans, key -> group);
        }
        String index = selection.account() == null
                ? "label || ' ' = " + bind(label + " ")
                : "account = :account and label = " + bind(label);
        return rows(
                Source.ACCOUNT_ROLLUP.formatted(index + " and " + value),
                spans.stream().flatMap(Span::byDay).toList(),
                key -> group);
    }

    private boolean anyFullSeries(String label, List<Span> spans) {
        return sql.sql(ANY_FULL_SERIES)
                .params(
                        label,
                        QUARTER_SECONDS,
                        spans.get(0).from().atOffset(ZoneOffset.UTC),
                        spans.get(spans.size() - 1).to().atOffset(ZoneOffset.UTC),
                        LedgerUsageRow.MOST_VALUES)
                .query(Boolean.class)
                .single();
    }

    private String entries() {
        if (selection.account() == null) {
            return Source.ENTRIES_OF_ALL;
        }
        return selection.labels().isEmpty() ? Source.ENTRIES_OF_ACCOUNT : Source.LABELLED_ENTRIES_OF_ACCOUNT;
    }

    private String rows(String source, List<Span> spans, UnaryOperator<String> valueOfLabel) {
        return ROWS.formatted(
                groups((key, column) -> (selection.meansAccount(key) ? "account" : valueOfLabel.apply(key))
                        + " collate \"C\" as " + column),
                bind(spans.stream().map(Span::period).toArray(Integer[]::new)),
                bind(spans.stream().map(Span::sign).toArray(Integer[]::new)),
                bind(spans.stream().map(span -> span.from().toString()).toArray(String[]::new)),
                bind(spans.stream().map(span -> span.to().toString()).toArray(String[]::new)),
                source);
    }

    /** An expression for each key that is grouped by, from the key and its column's name, each followed by a comma. */
    String groups(BinaryOperator<String> expression) {
        return IntStream.range(0, selection.groupBy().size())
                .mapToObj(i -> expression.apply(selection.groupBy().get(i), "group" + i) + ", ")
                .collect(Collectors.joining());
    }

    private String bind(Object value) {
        String name = "value" + parameters.size();
        parameters.put(name, value);
        return ":" + name;
    }
}
