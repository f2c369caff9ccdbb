package creditledger.query.usage;

import creditledger.api.entry.Entry;
import creditledger.query.projection.Projection;
import creditledger.query.usage.LedgerUsageRow.Series;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.axonframework.eventhandling.EventHandler;
import org.hibernate.StatelessSession;

/** Keeps {@code ledger_usage}. */
final class LedgerUsageProjection extends Projection<LedgerUsageRow> {
    private static final String COUNT_VALUES = """
            select (select count(*) from ledger_usage where label = s.label and seconds = ?3 and start = cast(s.start as timestamptz))
            from unnest(?1, ?2) with ordinality s (label, start, place) order by place""";

    LedgerUsageProjection() {
        super(LedgerUsageRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        LedgerUsageRow.of(entry).forEach(row -> add(row, LedgerUsageRow::add));
    }

    /** Leaves out the rows of full series, so that a label with a new value on every operation adds few rows here. */
    @Override
    protected void beforeWrite(Collection<LedgerUsageRow> unwritten, StatelessSession session) {
        List<Series> labelled = unwritten.stream()
                .map(LedgerUsageRow::series)
                .filter(series -> !series.label().isEmpty())
                .distinct()
                .toList();
        if (labelled.isEmpty()) {
            return;
        }
        List<Long> stored = session.createNativeQuery(COUNT_VALUES, Long.class)
                .setParameter(1, labelled.stream().map(Series::label).toArray(String[]::new))
                .setParameter(
                        2,
                        labelled.stream()
                                .map(series -> series.start().toString())
                                .toArray(String[]::new))
                .setParameter(3, AccountUsageRow.QUARTER_SECONDS)
                .list();
        // A batch that has more values than a series holds fills it with its first ones.
        Map<Series, Integer> room = new HashMap<>();
        for (int i = 0; i < labelled.size(); i++) {
            room.put(labelled.get(i), stored.get(i) < LedgerUsageRow.MOST_VALUES ? LedgerUsageRow.MOST_VALUES : 0);
        }
        unwritten.removeIf(row -> room.containsKey(row.series()) && room.merge(row.series(), -1, Integer::sum) < 0);
    }
}
