package creditledger.store;

import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Each account's latest snapshot. They only save time: any of them can be deleted. */
public final class Snapshots {
    private final JdbcTemplate sql;

    /** An account's state after the entry with this sequence and hash. */
    public record Snapshot(String account, long sequence, String hash, String state) {}

    public Snapshots(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    /** The snapshot, unless the store no longer holds the entry that it was taken at. */
    public Optional<Snapshot> find(String account) {
        return sql
                .query(
                        """
                select s.sequence, encode(s.hash, 'hex'), s.state
                from ledger.snapshot s, ledger.entries_after(s.account, s.sequence - 1, 1) e
                where s.account = ? and e.hash = s.hash""",
                        (row, number) -> new Snapshot(account, row.getLong(1), row.getString(2), row.getString(3)),
                        account)
                .stream()
                .findFirst();
    }

    public void save(Snapshot snapshot) {
        sql.update("""
                insert into ledger.snapshot values (?, ?, decode(?, 'hex'), ?)
                on conflict (account) do update
                set sequence = excluded.sequence, hash = excluded.hash, state = excluded.state""", snapshot.account(), snapshot.sequence(), snapshot.hash(), snapshot.state());
    }

    public void delete(String account) {
        sql.update("delete from ledger.snapshot where account = ?", account);
    }
}
