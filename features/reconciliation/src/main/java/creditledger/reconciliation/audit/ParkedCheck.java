package creditledger.reconciliation.audit;

import creditledger.reconciliation.replay.Discrepancy;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;

/** Reports each operation that parked usage events wait for. */
record ParkedCheck(JdbcTemplate sql) {
    private record Parked(long id, String account, String operationId) {}

    void run(String from, String to, Audit.Listener listener) {
        List<Parked> page = after(new Parked(0, from, ""), to);
        while (!page.isEmpty()) {
            Map<Probe, List<String>> byOperation = new LinkedHashMap<>();
            page.forEach(event -> byOperation
                    .computeIfAbsent(Probe.operation(event.account(), event.operationId()), unused -> new ArrayList<>())
                    .add(Long.toString(event.id())));
            listener.found(byOperation.entrySet().stream()
                    .map(ids -> Discrepancy.parked(
                            ids.getKey().account(), ids.getKey().name(), ids.getValue()))
                    .toList());
            page = after(page.get(page.size() - 1), to);
        }
    }

    private List<Parked> after(Parked last, String to) {
        return sql.query(
                """
                select id, account, operation_id from ledger.parked_event
                where (account, id) > (?, ?) and account < ? and state <> 'dismissed' order by account, id limit ?""",
                (row, number) -> new Parked(row.getLong(1), row.getString(2), row.getString(3)),
                last.account(),
                last.id(),
                to,
                Audit.FINDINGS_AT_ONCE);
    }
}
