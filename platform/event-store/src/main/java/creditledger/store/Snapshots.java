package creditledger.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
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

    /** The accounts' snapshots, except those over {@code mostBytesEach} or taken at an entry that the store has lost. */
    public List<Snapshot> find(List<String> accounts, int mostBytesEach) {
        return accounts.isEmpty()
                ? List.of()
                : sql.query(
                        "select * from ledger.snapshots(?, ?)",
                        (row, number) -> read(row),
                        accounts.toArray(String[]::new),
                        mostBytesEach);
    }

    static Snapshot read(ResultSet row) throws SQLException {
        return new Snapshot(
                row.getString("account"),
                row.getLong("sequence"),
                Hashes.text(row.getBytes("hash")),
                row.getString("payload"));
    }

    /** The rows are locked in one order, so that two nodes cannot deadlock. */
    public void save(List<Snapshot> snapshots) {
        sql.update(
                """
                insert into ledger.snapshot
                select account, sequence, decode(hash, 'hex'), state
                from unnest(?, ?, ?, ?) u (account, sequence, hash, state) order by account
                on conflict (account) do update
                set sequence = excluded.sequence, hash = excluded.hash, state = excluded.state""",
                snapshots.stream().map(Snapshot::account).toArray(String[]::new),
                snapshots.stream().map(Snapshot::sequence).toArray(Long[]::new),
                snapshots.stream().map(Snapshot::hash).toArray(String[]::new),
                snapshots.stream().map(Snapshot::state).toArray(String[]::new));
    }

    public void delete(String account) {
        sql.update("delete from ledger.snapshot where account = ?", account);
    }
}
