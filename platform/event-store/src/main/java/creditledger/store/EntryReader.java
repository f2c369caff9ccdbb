package creditledger.store;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;

/** Reads an account's entries from the primary database. */
public final class EntryReader {
    private static final Probe.Kind[] KINDS = Probe.Kind.values();
    private static final int PAGE = 2_000;

    private final JdbcTemplate sql;

    public EntryReader(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    /** Answers any number of probes, of any accounts, in one round trip. */
    public LookupResult lookUp(Collection<Probe> probes) {
        List<List<Probe>> byKind =
                Stream.<List<Probe>>generate(ArrayList::new).limit(KINDS.length).toList();
        probes.forEach(probe -> byKind.get(indexOf(probe.kind())).add(probe));
        return requireNonNull(sql.query(
                "select * from ledger.look_up(?, ?, ?, ?, ?)",
                statement -> {
                    statement.setObject(
                            1, byKind.get(0).stream().map(Probe::account).toArray(String[]::new));
                    for (int kind = 1; kind < KINDS.length; kind++) {
                        statement.setObject(
                                kind + 1,
                                byKind.get(kind).stream().map(Probe::digest).toArray(byte[][]::new));
                    }
                },
                rows -> {
                    return resultOf(rows, byKind);
                }));
    }

    @SuppressWarnings("EnumOrdinal") // The order is the function's contract.
    private static int indexOf(Probe.Kind kind) {
        return kind.ordinal();
    }

    private static LookupResult resultOf(ResultSet rows, List<List<Probe>> byKind) throws SQLException {
        Instant now = null;
        Map<Probe, StoredEntry> entries = new HashMap<>();
        while (rows.next()) {
            int kind = rows.getInt(1);
            if (kind < 0) {
                now = Instant.ofEpochMilli(rows.getLong(2));
            } else {
                Probe probe = byKind.get(kind).get(rows.getInt(2) - 1);
                entries.put(probe, StoredEntry.read(probe.account(), rows));
            }
        }
        return new LookupResult(requireNonNull(now), entries);
    }

    public Optional<StoredEntry> find(Probe probe) {
        return lookUp(List.of(probe)).get(probe);
    }

    /** Up to {@code limit} entries that follow a sequence, oldest first. Fewer if they reach {@link Slice#BYTES}. */
    public List<StoredEntry> after(String account, long sequence, int limit) {
        return after(account, sequence, Long.MAX_VALUE, limit, Slice.BYTES).items();
    }

    /** The entries that follow a sequence, oldest first, as far as a position in the feed. */
    public Slice<StoredEntry> after(String account, long sequence, long throughPosition, int limit, int mostBytes) {
        return after(account, sequence, throughPosition, limit, mostBytes, rowOf(account));
    }

    /** The same entries as the feed has them, with their positions and steps. */
    public Slice<FeedItem> itemsAfter(String account, long sequence, long throughPosition, int limit, int mostBytes) {
        return after(account, sequence, throughPosition, limit, mostBytes, (row, n) -> FeedItem.read(account, row));
    }

    private <T> Slice<T> after(
            String account, long sequence, long throughPosition, int limit, int mostBytes, RowMapper<T> mapper) {
        String query = "select * from ledger.entries_after(?, ?, ?) with ordinality where position <= ?";
        return Slice.read(sql, query, limit, mostBytes, mapper, account, sequence, limit, throughPosition);
    }

    /**
     * The entries with these sequences, in the order given, in one round trip. Those that the store lacks are left out.
     * The slice is full only if its bytes ended it.
     */
    public Slice<StoredEntry> at(String account, List<Long> sequences, int mostBytes) {
        String query = "select * from ledger.entries_at(?, ?)";
        return Slice.read(
                sql, query, Integer.MAX_VALUE, mostBytes, rowOf(account), account, sequences.toArray(Long[]::new));
    }

    private static RowMapper<StoredEntry> rowOf(String account) {
        return (row, number) -> StoredEntry.read(account, row);
    }

    /** Hands over the entries after one sequence and through another, a page at a time. */
    public void forEachPage(String account, long after, long through, Consumer<List<StoredEntry>> reader) {
        for (long last = after; last < through; ) {
            List<StoredEntry> page = after(account, last, (int) Math.min(PAGE, through - last));
            if (page.isEmpty()) {
                return;
            }
            reader.accept(page);
            last = page.get(page.size() - 1).sequence();
        }
    }

    /** The first or the last sequences of an operation's entries between two others, both exclusive. */
    public List<Long> sequencesOf(Probe operation, long after, long before, boolean oldestFirst, int most) {
        return sql.query(
                "select * from ledger.operation_sequences(?, ?, ?, ?, ?)",
                (row, number) -> row.getLong(1),
                operation.digest(),
                after,
                before,
                oldestFirst,
                most);
    }

    /** An operation's or a grant's entries up to a sequence, newest first. Each is read only when it is reached. */
    public Stream<Entry> history(Probe probe, long through) {
        return Stream.iterate(
                        latest(probe, through),
                        Optional::isPresent,
                        last -> latest(probe, last.orElseThrow().sequence() - 1))
                .map(Optional::orElseThrow);
    }

    private Optional<Entry> latest(Probe probe, long through) {
        return sql
                .query(
                        "select * from ledger.latest_through(array[?], array[?], array[?], array[?])",
                        rowOf(probe.account()),
                        probe.account(),
                        through,
                        probe.digest(),
                        probe.kind() == Probe.Kind.GRANT)
                .stream()
                .findFirst()
                .map(StoredEntry::entry);
    }
}
