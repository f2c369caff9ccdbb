package creditledger.query.projection;

import static java.util.Objects.requireNonNull;

import creditledger.query.projection.LostEntries.Loss;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Rows;
import creditledger.store.EntryReader;
import creditledger.store.Slice;
import creditledger.store.StoredEntry;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Component;

/**
 * Tells {@link LostEntries} of the rows that are about to be discarded and that the store no longer holds. It runs in the
 * caller's transaction.
 */
@Component
public final class LossCheck {
    private static final int ROWS_AT_ONCE = 1_000;

    /** A row that is past its account's balance, or has none, is damage to the tables and stands for no entry. */
    private static final String SUSPECTS = """
            with suspect as materialized (
                select account, sequence, hash, type, amount, delta, recorded_at from %1$s.ledger_entry e where %2$s)
            select s.*, b.sequence as head, b.hash as head_hash from suspect s join %1$s.account_balance b using (account)
            where s.sequence between 1 and b.sequence order by account, s.sequence""";

    private final JdbcTemplate sql;
    private final EntryReader store;
    private final ObjectProvider<LostEntries> listeners;

    /** A row that may be lost, as the loss that it would be, and the last entry that the tables have of its account. */
    private record Suspect(Loss loss, long head, String headHash) {}

    LossCheck(QueryDatabase database, EntryReader store, ObjectProvider<LostEntries> listeners) {
        this.sql = new JdbcTemplate(database.source());
        sql.setFetchSize(ROWS_AT_ONCE);
        this.store = store;
        this.listeners = listeners;
    }

    /** Checks the entries that the tables of one schema have, and their replacements in another do not. */
    public void reportMissing(String schema, String replacement) {
        report(schema, """
                not exists (select from %s.ledger_entry n
                            where (n.account, n.sequence, n.hash) = (e.account, e.sequence, e.hash))""".formatted(replacement));
    }

    void reportOf(String account) {
        report(QueryDatabase.LIVE_SCHEMA, "account = ?", account);
    }

    private void report(String schema, String condition, Object... values) {
        List<Suspect> ofOneAccount = new ArrayList<>();
        Map<String, Loss> losses = new LinkedHashMap<>();
        RowCallbackHandler collect = row -> {
            Suspect suspect = read(row);
            boolean nextAccount = !ofOneAccount.isEmpty()
                    && !ofOneAccount
                            .get(0)
                            .loss()
                            .account()
                            .equals(suspect.loss().account());
            if (nextAccount || ofOneAccount.size() == ROWS_AT_ONCE) {
                moveLost(ofOneAccount, losses);
            }
            if (nextAccount && losses.size() >= ROWS_AT_ONCE) {
                tell(losses);
            }
            ofOneAccount.add(suspect);
        };
        sql.query(SUSPECTS.formatted(schema, condition), collect, values);
        moveLost(ofOneAccount, losses);
        tell(losses);
    }

    /** While the store holds the head, the chain vouches for each entry before it, so another hash is the row's fault. */
    private void moveLost(List<Suspect> suspects, Map<String, Loss> losses) {
        if (suspects.isEmpty()) {
            return;
        }
        Suspect first = suspects.get(0);
        Stream<Long> sequences = suspects.stream().map(suspect -> suspect.loss().lastSequence());
        Map<Long, String> stored = hashes(
                first.loss().account(),
                Stream.concat(sequences, Stream.of(first.head())).toList());
        boolean headHeld = first.headHash().equals(stored.get(first.head()));
        for (Suspect suspect : suspects) {
            String hash = stored.get(suspect.loss().lastSequence());
            if (hash == null || !(headHeld || hash.equals(suspect.loss().lastHash()))) {
                losses.merge(suspect.loss().account(), suspect.loss(), Loss::followedBy);
            }
        }
        suspects.clear();
    }

    private Map<Long, String> hashes(String account, List<Long> sequences) {
        Map<Long, String> hashes = new HashMap<>();
        for (List<Long> rest = sequences; !rest.isEmpty(); ) {
            Slice<StoredEntry> slice = store.at(account, rest, Slice.BYTES);
            slice.items().forEach(entry -> hashes.put(entry.sequence(), entry.hash()));
            rest = slice.full() ? rest.subList(rest.indexOf(slice.last().sequence()) + 1, rest.size()) : List.of();
        }
        return hashes;
    }

    private void tell(Map<String, Loss> losses) {
        if (!losses.isEmpty()) {
            listeners.forEach(listener -> listener.record(List.copyOf(losses.values())));
            losses.clear();
        }
    }

    private static Suspect read(ResultSet row) throws SQLException {
        Instant recordedAt = requireNonNull(Rows.time(row, "recorded_at"));
        Loss loss = new Loss(
                row.getString("account"),
                row.getLong("sequence"),
                row.getLong("sequence"),
                HexFormat.of().formatHex(row.getBytes("hash")),
                recordedAt,
                recordedAt,
                Map.of(row.getString("type"), BigInteger.valueOf(row.getLong("amount"))),
                row.getLong("delta"));
        return new Suspect(loss, row.getLong("head"), HexFormat.of().formatHex(row.getBytes("head_hash")));
    }
}
