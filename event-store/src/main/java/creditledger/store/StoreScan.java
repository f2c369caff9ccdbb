package creditledger.store;

import creditledger.api.entry.Entry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Reads the store account by account, for an audit. Ranges of accounts include their start and not their end. */
public final class StoreScan {
    /** The sequence to start after, so that a row that was given a sequence below 1 is read too. */
    public static final long START = Long.MIN_VALUE;

    private static final int ROWS_PER_QUERY = 1_000;
    private static final int PAGE_ROWS = 4_000;
    private static final int PAGE_CHARACTERS = 4_000_000;

    private final JdbcTemplate sql;

    /** Rows in the order of account and sequence. If the page is full, more may follow. */
    public record Page(List<ScannedEntry> rows, boolean full) {
        public StoredEntry last() {
            return rows.get(rows.size() - 1).stored();
        }
    }

    public StoreScan(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    /** The end of a range that holds just this account. No id has a space, and it sorts before all that one has. */
    public static String justPast(String account) {
        return account + " ";
    }

    public Page page(String account, long after) {
        return page(account, after, justPast(account));
    }

    /** The rows that follow a sequence of the range's first account, bounded in number and in size. */
    public Page page(String from, long after, String to) {
        List<ScannedEntry> rows = new ArrayList<>();
        for (long size = 0; rows.size() < PAGE_ROWS && size < PAGE_CHARACTERS; ) {
            StoredEntry last = rows.isEmpty() ? null : rows.get(rows.size() - 1).stored();
            List<ScannedEntry> more = sql.query(
                    "select * from ledger.scan(?, ?, ?, ?)",
                    (row, number) -> read(row),
                    last == null ? from : last.account(),
                    last == null ? after : last.sequence(),
                    to,
                    ROWS_PER_QUERY);
            rows.addAll(more);
            if (more.size() < ROWS_PER_QUERY) {
                return new Page(rows, false);
            }
            size += more.stream()
                    .mapToLong(row -> row.stored().payload().length())
                    .sum();
        }
        return new Page(rows, true);
    }

    /** For each of these operations or grants that existed by a sequence, its latest entry up to there. */
    public List<Entry> latest(Probe.Kind kind, String account, Collection<String> ids, long through) {
        byte[][] digests =
                ids.stream().map(id -> new Probe(kind, account, id).digest()).toArray(byte[][]::new);
        byte[][] none = {};
        boolean grants = kind == Probe.Kind.GRANT;
        return sql.query(
                "select * from ledger.latest_through(?, ?, ?)",
                statement -> {
                    statement.setObject(1, grants ? none : digests);
                    statement.setObject(2, grants ? digests : none);
                    statement.setLong(3, through);
                },
                (row, number) -> StoredEntry.read(account, row).entry());
    }

    public List<Entry> at(String account, Collection<Long> sequences) {
        return sql.query(
                "select e.* from unnest(?) s, ledger.entries_after(?, s - 1, 1) e",
                statement -> {
                    statement.setObject(1, sequences.toArray(Long[]::new));
                    statement.setString(2, account);
                },
                (row, number) -> StoredEntry.read(account, row).entry());
    }

    public boolean holds(String account, long sequence, String hash) {
        return sql.queryForList(
                        "select encode(hash, 'hex') from ledger.entries_after(?, ?, 1) where sequence = ?",
                        String.class,
                        account,
                        sequence - 1,
                        sequence)
                .contains(hash);
    }

    /** The accounts in a range that have a snapshot. */
    public List<String> accountsWithSnapshots(String from, String to) {
        return sql.query(
                "select account from ledger.snapshot where account >= ? and account < ?",
                (row, number) -> row.getString(1),
                from,
                to);
    }

    /** The account's snapshot, whether or not the store holds the entry that it names. */
    public Optional<Snapshots.Snapshot> snapshot(String account) {
        return sql
                .query(
                        "select sequence, encode(hash, 'hex'), state from ledger.snapshot where account = ?",
                        (row, number) ->
                                new Snapshots.Snapshot(account, row.getLong(1), row.getString(2), row.getString(3)),
                        account)
                .stream()
                .findFirst();
    }

    private static ScannedEntry read(ResultSet row) throws SQLException {
        return new ScannedEntry(
                row.getLong("position"),
                StoredEntry.read(row.getString("account"), row),
                Arrays.asList(
                        row.getBytes("key_digest"),
                        row.getBytes("operation_digest"),
                        row.getBytes("grant_digest"),
                        row.getBytes("approval_digest")));
    }
}
