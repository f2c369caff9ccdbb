package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import creditledger.query.table.Row;
import creditledger.reconciliation.replay.SavedReplay;
import creditledger.store.StoreScan;
import java.sql.ResultSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * The table of checkpoints, as one audit uses it. {@code ledger_usage} has a row too, under {@link Row#ALL_ACCOUNTS}.
 * That row's {@code sequence} is no entry's: it is a time, in seconds since 1970.
 */
final class Checkpoints {
    private static final int SAVED_AT_ONCE = 500;

    private static final String USABLE =
            "ledger.checkpoint c where account >= ? and account < ? and ledger.may_resume(account, replayed_at, ?)";

    /** {@code replayed_at} moves only after a check from the first entry: 'epoch' is earlier than any stored time. */
    private static final String SAVE = """
            insert into ledger.checkpoint as stored
            select account, sequence, decode(hash, 'hex'), live_items, case when resumed then 'epoch' else now() end, state,
                   sha256(convert_to(state, 'UTF8'))
            from unnest(?, ?, ?, ?, ?, ?) u (account, sequence, hash, live_items, resumed, state)
            where not resumed or (select true from ledger.checkpoint c where c.account = u.account)
            on conflict (account) do update
            set sequence = excluded.sequence, hash = excluded.hash, live_items = excluded.live_items, state = excluded.state,
                checksum = excluded.checksum, replayed_at = greatest(stored.replayed_at, excluded.replayed_at)""";

    private final JdbcTemplate sql;
    private final Depth depth;

    private record Stored(String account, long sequence, String hash, int liveItems, boolean resumed, String state) {}

    Checkpoints(JdbcTemplate sql, Depth depth) {
        this.sql = sql;
        this.depth = depth;
    }

    /** About how many entries the checkpoints of a range spare. */
    long entries(String from, String to) {
        return sum("sequence", from, to);
    }

    long liveItems(Range range) {
        return sum("live_items", range.from(), range.to());
    }

    private long sum(String column, String from, String to) {
        String query = "select coalesce(sum(" + column + "), 0) from " + USABLE + " and hash <> ''";
        return depth.incremental() ? requireNonNull(sql.queryForObject(query, Long.class, from, to, period())) : 0;
    }

    /** The range's checkpoints that this audit may use, that can be read, and whose entry the store still holds. */
    Map<String, Checkpoint> in(Range range) {
        Map<String, Checkpoint> found = new HashMap<>();
        if (depth.incremental()) {
            sql.query(
                    "select account, encode(hash, 'hex'), state from " + USABLE
                            + " and checksum = sha256(convert_to(state, 'UTF8'))"
                            + " and hash = (select hash from ledger.entries_at(c.account, array[c.sequence]))",
                    (ResultSet row) -> {
                        Checkpoint checkpoint = read(row.getString(3), row.getString(2));
                        if (checkpoint != null) {
                            found.put(row.getString(1), checkpoint);
                        }
                    },
                    range.from(),
                    range.to(),
                    period());
        }
        return found;
    }

    /** Null if the state cannot be read, as when another release wrote it, or is not of the entry with this hash. */
    private static @Nullable Checkpoint read(String state, String hash) {
        try {
            Checkpoint checkpoint = Checkpoint.read(state);
            return checkpoint.replay().hash().equals(hash) ? checkpoint : null;
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    /** Makes these the range's only checkpoints. {@code resumed} has those that the check went on from. */
    void replace(Range range, SortedMap<String, Checkpoint> sound, Map<String, Checkpoint> resumed) {
        sql.update(
                """
                delete from ledger.checkpoint where account in (
                  select account from ledger.checkpoint where account >= ? and account < ? and account <> ?
                  except select unnest(?))""", range.from(), range.to(), Row.ALL_ACCOUNTS, sound.keySet().toArray(String[]::new));
        for (List<String> accounts : Iterables.partition(sound.keySet(), SAVED_AT_ONCE)) {
            List<Stored> changed = new ArrayList<>();
            for (String account : accounts) {
                Checkpoint next = requireNonNull(sound.get(account));
                Checkpoint last = resumed.get(account);
                SavedReplay at = next.replay();
                if (last == null || !last.replay().equals(at)) {
                    changed.add(
                            new Stored(account, at.sequence(), at.hash(), at.liveItems(), last != null, next.write()));
                }
            }
            save(changed);
        }
    }

    /** The time before which the sums over all accounts need no check. */
    Optional<Instant> ledgerUsage() {
        String query = "select sequence from " + USABLE;
        return depth.incremental()
                ? sql
                        .queryForList(
                                query, Long.class, Row.ALL_ACCOUNTS, StoreScan.justPast(Row.ALL_ACCOUNTS), period())
                        .stream()
                        .findFirst()
                        .map(Instant::ofEpochSecond)
                : Optional.empty();
    }

    void saveLedgerUsage(Instant soundBefore, boolean resumed) {
        save(List.of(new Stored(Row.ALL_ACCOUNTS, soundBefore.getEpochSecond(), "", 0, resumed, "")));
    }

    void deleteLedgerUsage() {
        sql.update("delete from ledger.checkpoint where account = ?", Row.ALL_ACCOUNTS);
    }

    private void save(List<Stored> rows) {
        if (!rows.isEmpty()) {
            sql.update(
                    SAVE,
                    rows.stream().map(Stored::account).toArray(String[]::new),
                    rows.stream().map(Stored::sequence).toArray(Long[]::new),
                    rows.stream().map(Stored::hash).toArray(String[]::new),
                    rows.stream().map(Stored::liveItems).toArray(Integer[]::new),
                    rows.stream().map(Stored::resumed).toArray(Boolean[]::new),
                    rows.stream().map(Stored::state).toArray(String[]::new));
        }
    }

    private long period() {
        return depth.historyEvery().toSeconds();
    }
}
