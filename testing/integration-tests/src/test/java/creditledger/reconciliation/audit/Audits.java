package creditledger.reconciliation.audit;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.value.FindingKind;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.projection.PageSchedule;
import creditledger.query.table.QueryDatabase;
import creditledger.reconciliation.replay.Discrepancy;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Runs audits of a whole ledger, and keeps what they report. */
public final class Audits {
    private Audits() {}

    /** Each discrepancy reads "account: detail". */
    public record Outcome(List<Discrepancy> discrepancies, long checked) {
        public List<String> found() {
            return discrepancies.stream()
                    .map(one -> one.account() + ": " + one.detail())
                    .toList();
        }
    }

    public static Outcome run(Audit audit, Depth depth) {
        Queue<Discrepancy> found = new ConcurrentLinkedQueue<>();
        LongAdder checked = new LongAdder();
        try {
            audit.run(null, depth, 0, new Audit.Listener() {
                @Override
                public void found(List<Discrepancy> discrepancies) {
                    found.addAll(discrepancies);
                }

                @Override
                public void checked(long entries) {
                    checked.add(entries);
                }
            });
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        return new Outcome(List.copyOf(found), checked.sum());
    }

    /**
     * Copies a sound store a stretch at a time, cut anywhere. After each, an incremental audit must check just that
     * stretch, and at the end it must have found what a full one finds.
     */
    public static void assertEachStretchIsCheckedOnce(DataSource sound, int stretches) {
        DataSource store = Postgres.migrated("ledger");
        JdbcTemplate from = new JdbcTemplate(sound);
        JdbcTemplate to = new JdbcTemplate(store);
        try (QueryNode node = new QueryNode(store, Postgres.migrated("query"))) {
            Audit audit = new Audit(store, node.get(QueryDatabase.class));
            Outcome last = new Outcome(List.of(), 0);
            for (int stretch = 1; stretch <= stretches; stretch++) {
                String rows = from.queryForObject("""
                        select json_agg(e order by position) from (
                          select *, ntile(?) over (partition by account order by sequence) as stretch from ledger.event) e
                        where stretch = ?""", String.class, stretches, stretch);
                int copied = to.update("""
                        insert into ledger.event (account, sequence, hash, key_digest, operation_digest, grant_digest, approval_digest, payload)
                        select account, sequence, hash, key_digest, operation_digest, grant_digest, approval_digest, payload
                        from json_populate_recordset(null::ledger.event, ?::json)""", rows);
                to.update(
                        "insert into ledger.wake_up select distinct account, timestamptz 'epoch' from ledger.event on conflict do nothing");
                node.get(PageSchedule.class).hurry();
                node.awaitCaughtUp();

                last = run(audit, Depth.INCREMENTAL);

                assertThat(last.checked()).as("stretch %d", stretch).isEqualTo(copied);
                assertThat(last.discrepancies())
                        .noneMatch(found -> found.kind().drift() || found.kind() == FindingKind.BROKEN_CHAIN);
            }
            assertThat(last.discrepancies())
                    .containsExactlyInAnyOrderElementsOf(run(audit, Depth.FULL).discrepancies());
        }
    }
}
