package creditledger.store;

import creditledger.api.entry.Entry;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Reads the store in bulk, for audits and for loading accounts. A range includes its start and not its end. */
public final class StoreScan {
    /** The sequence or position to start after, so that a row that was given one below 1 is read too. */
    public static final long START = Long.MIN_VALUE;

    private static final int PAGE_ROWS = 1_000;

    /** A query looks at no more than this, however few of the rows belong to its accounts. */
    private static final int POSITIONS_PER_QUERY = 50_000;

    private final JdbcTemplate sql;

    public StoreScan(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    /** Takes the pages of a scan. It may stop the scan by returning false. */
    public interface Pages<X extends Exception> {
        boolean take(List<ScannedEntry> page) throws X;
    }

    /** The end of a range that holds just this account. A space sorts before every character that an id may have. */
    public static String justPast(String account) {
        return account + " ";
    }

    /** The last accounts of a range, in descending order, at one probe each. */
    public List<AccountSize> lastAccounts(String from, String to, int most) {
        return sql.query(
                "select * from ledger.last_accounts(?, ?, ?)",
                (row, number) -> new AccountSize(row.getString(1), row.getLong(2)),
                from,
                to,
                most);
    }

    /** Reads each account's entries after its given sequence. It reads no other rows, but these are scattered on disk. */
    public <X extends Exception> void byAccount(Map<String, Long> after, Pages<X> pages) throws X {
        List<String> accounts = List.copyOf(after.keySet());
        Long[] sequences = accounts.stream().map(after::get).toArray(Long[]::new);
        for (int next = 0; next < accounts.size(); ) {
            int past = Math.min(accounts.size(), next + PAGE_ROWS);
            List<String> some = accounts.subList(next, past);
            Slice<ScannedEntry> page = after(some, Arrays.copyOfRange(sequences, next, past));
            if (!pages.take(page.items())) {
                return;
            }
            if (page.full()) {
                next += some.indexOf(page.last().stored().account());
                sequences[next] = page.last().stored().sequence();
            } else {
                next = past;
            }
        }
    }

    private Slice<ScannedEntry> after(List<String> accounts, Long[] sequences) {
        String query = """
                select e.*, row_number() over () as ordinality
                from unnest(?, ?) u (account, after), ledger.entries_after(u.account, u.after, %1$d) e limit %1$d""";
        return Slice.read(
                sql,
                query.formatted(PAGE_ROWS),
                PAGE_ROWS,
                Slice.BYTES,
                (row, number) -> ScannedEntry.read(row),
                accounts.toArray(String[]::new),
                sequences);
    }

    /** In the order of the feed, as far as it goes now. It passes over every account's rows, but in the table's order. */
    public <X extends Exception> void byPosition(String from, String to, Pages<X> pages) throws X {
        Long end = sql.queryForObject("select max(position) from ledger.event", Long.class);
        for (Long next = firstAfter(START); end != null && next != null && next <= end; ) {
            long last = next + Math.min(POSITIONS_PER_QUERY, end - next);
            Slice<ScannedEntry> page = rows("ledger.scan_feed(?, ?, ?, ?, ?)", next, last, from, to, PAGE_ROWS);
            if (!pages.take(page.items())) {
                return;
            }
            next = page.full() ? Long.valueOf(page.last().position() + 1) : firstAfter(last);
        }
    }

    private @Nullable Long firstAfter(long position) {
        return sql.queryForObject("select min(position) from ledger.event where position > ?", Long.class, position);
    }

    /** For each of these operations and grants that existed by the sequence given, its latest entry up to there. */
    public Map<Probe, Entry> latest(Map<Probe, Long> through) {
        return entriesFor(through, "select * from ledger.latest_through(?, ?, ?, ?)", (statement, probes) -> {
            statement.setObject(3, probes.stream().map(Probe::digest).toArray(byte[][]::new));
            statement.setObject(
                    4,
                    probes.stream()
                            .map(probe -> probe.kind() == Probe.Kind.GRANT)
                            .toArray(Boolean[]::new));
        });
    }

    /** For each probe, its account's entry at the sequence given. */
    public Map<Probe, Entry> at(Map<Probe, Long> sequences) {
        return entriesFor(sequences, """
                select u.item, e.* from unnest(?, ?) with ordinality u (account, wanted, item),
                  ledger.entries_after(u.account, u.wanted - 1, 1) e""", (statement, probes) -> {});
    }

    private interface MoreArguments {
        void set(PreparedStatement statement, List<Probe> probes) throws SQLException;
    }

    private Map<Probe, Entry> entriesFor(Map<Probe, Long> sequences, String query, MoreArguments more) {
        List<Probe> probes = List.copyOf(sequences.keySet());
        Map<Probe, Entry> found = new HashMap<>();
        if (!probes.isEmpty()) {
            sql.query(
                    query,
                    statement -> {
                        statement.setObject(
                                1, probes.stream().map(Probe::account).toArray(String[]::new));
                        statement.setObject(
                                2, probes.stream().map(sequences::get).toArray(Long[]::new));
                        more.set(statement, probes);
                    },
                    row -> {
                        Probe probe = probes.get(row.getInt("item") - 1);
                        found.put(probe, StoredEntry.read(probe.account(), row).entry());
                    });
        }
        return found;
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

    /** The snapshots of a range, whether or not the store holds the entries that they name. */
    public void forEachSnapshot(String from, String to, Consumer<Snapshots.Snapshot> reader) {
        String query = """
                select account, sequence, hash, state as payload, row_number() over (order by account) as ordinality
                from ledger.snapshot where account >= ? and account < ? order by account limit ?""";
        for (String next = from; ; ) {
            Slice<Snapshots.Snapshot> page = Slice.read(
                    sql, query, PAGE_ROWS, Slice.BYTES, (row, number) -> Snapshots.read(row), next, to, PAGE_ROWS);
            page.items().forEach(reader);
            if (!page.full()) {
                return;
            }
            next = justPast(page.last().account());
        }
    }

    private Slice<ScannedEntry> rows(String function, Object... arguments) {
        String query = "select * from " + function + " with ordinality";
        return Slice.read(sql, query, PAGE_ROWS, Slice.BYTES, (row, number) -> ScannedEntry.read(row), arguments);
    }
}
