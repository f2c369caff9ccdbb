package creditledger.reconciliation.audit;

import creditledger.query.table.Rows;
import creditledger.reconciliation.replay.WakeUp;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** Reads wake-ups and their accounts' latest sequences in one snapshot, so that live traffic raises no finding. */
record StoredWakeUps(JdbcTemplate sql) {
    List<WakeUp> in(Range range) {
        return sql.query(
                """
                select name, entries, (select due_at from ledger.wake_up where account = name) as due_at
                from ledger.last_accounts(?, ?, ?)""",
                (row, number) -> new WakeUp(row.getString(1), row.getLong(2), Rows.time(row, "due_at")),
                range.from(),
                range.to(),
                Integer.MAX_VALUE);
    }
}
