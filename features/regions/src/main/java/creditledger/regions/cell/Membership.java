package creditledger.regions.cell;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.store.StoredJson;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * This cell's part in agreeing on a rule. A cell places accounts only after every other has shown that it runs the
 * same rule, and has listed its strays: the accounts that it has although the rule would put them elsewhere.
 */
public final class Membership {
    private static final int ACCOUNTS_PER_PAGE = 10_000;
    private static final int MILLIS_TO_LIST_ALL_ACCOUNTS = 600_000;

    private final JdbcTemplate sql;

    /** A cell's rule, as it tells it to another. */
    public record VersionedRule(long version, HomeRule rule) {}

    /** One page of strays. The next starts after {@code next}, which is null at the end. */
    public record Strays(
            String identity,
            List<String> accounts,
            @Nullable String next) {}

    public Membership(DataSource database) {
        this.sql = new JdbcTemplate(database);
    }

    public Optional<CellState> state() {
        return CellState.read(sql);
    }

    public List<String> peers() {
        return sql.query("select name from ledger.peer", (row, number) -> row.getString(1));
    }

    /** Makes the database a cell, with the settings' rule as version 1. One that is a cell already keeps its rule. */
    public void join(Cells cells) {
        String rule = CellState.textOf(cells.rule());
        sql.execute((ConnectionCallback<Boolean>) connection -> {
            connection.setNetworkTimeout(Runnable::run, MILLIS_TO_LIST_ALL_ACCOUNTS);
            try (PreparedStatement call = connection.prepareStatement("select ledger.become_cell(?, ?)")) {
                call.setString(1, cells.self());
                call.setString(2, rule);
                return call.execute();
            }
        });
    }

    /**
     * Takes a rule, unless this cell has that version or a later one, and returns whether it did. Unless it is the rule
     * last agreed on, new accounts wait for the other cells.
     */
    public boolean adopt(long version, HomeRule rule) {
        String text = CellState.textOf(rule);
        return sql.update(
                        "update ledger.cell set rule = ?, epoch = epoch + (rule <> ?)::int, rule_version = ? where rule_version < ?",
                        text,
                        text,
                        version,
                        version)
                == 1;
    }

    /**
     * Lists a page of the accounts that live here although the rule would put them elsewhere. The peer may then place
     * accounts by this rule, so any agreement on an earlier rule is dropped.
     */
    public Strays strays(String peer, String peerIdentity, String ruleDigest, String after) {
        CellState cell = state().orElseThrow();
        HomeRule rule = cell.rule();
        if (!rule.digest().equals(ruleDigest)) {
            throw differs(cell);
        }
        recognize(peer, peerIdentity);
        if (sql.update(
                        "update ledger.cell set agreed_rule = case when agreed_rule = rule then rule end where epoch = ?",
                        cell.ruleChanges())
                == 0) {
            throw differs(cell);
        }
        List<String> own = sql.query(
                "select account from ledger.home where account > ? and cell = ? order by account limit ?",
                (row, number) -> row.getString(1),
                after,
                cell.name(),
                ACCOUNTS_PER_PAGE);
        return new Strays(
                cell.identity(),
                own.stream()
                        .filter(account -> !rule.homeOf(account).equals(cell.name()))
                        .toList(),
                own.size() < ACCOUNTS_PER_PAGE ? null : own.get(own.size() - 1));
    }

    /** Notes a peer's answer. Returns those of its accounts that this cell knows to have another home too. */
    public List<String> note(String peer, Strays strays) {
        recognize(peer, strays.identity());
        String[] accounts = strays.accounts().toArray(String[]::new);
        sql.update(
                "insert into ledger.home (account, cell) select account, ? from unnest(?::text[]) account order by account on conflict do nothing",
                peer,
                accounts);
        return sql.query(
                "select account from ledger.home where account = any (?) and cell <> ?",
                (row, number) -> row.getString(1),
                accounts,
                peer);
    }

    /** Does nothing if the rule has changed since the peers were asked. */
    public void agree(CellState asked) {
        sql.update("update ledger.cell set agreed_rule = rule where epoch = ?", asked.ruleChanges());
    }

    private void recognize(String peer, String identity) {
        sql.update("insert into ledger.peer values (?, ?::uuid) on conflict do nothing", peer, identity);
        if (!identity.equals(
                sql.queryForObject("select identity::text from ledger.peer where name = ?", String.class, peer))) {
            throw new RefusedException(
                    Refusal.FORBIDDEN,
                    "The cell " + peer + " had another database. Restore that, or give the new one a new name");
        }
    }

    private static RefusedException differs(CellState cell) {
        return new RefusedException(
                Refusal.UNAVAILABLE,
                "The cell " + cell.name() + " has another rule for homes, of version " + cell.ruleVersion());
    }

    /** The row that makes this database a cell. */
    public record CellState(
            String name, String identity, String ruleText, long ruleVersion, long ruleChanges, boolean agreed) {
        /** Empty in a ledger that is not a cell. */
        public static Optional<CellState> read(JdbcTemplate sql) {
            return sql
                    .query(
                            "select name, identity, rule, rule_version, epoch, rule is not distinct from agreed_rule from ledger.cell",
                            (row, number) -> new CellState(
                                    row.getString(1),
                                    row.getString(2),
                                    row.getString(3),
                                    row.getLong(4),
                                    row.getLong(5),
                                    row.getBoolean(6)))
                    .stream()
                    .findFirst();
        }

        static String textOf(HomeRule rule) {
            return StoredJson.MAPPER.writeValueAsString(rule);
        }

        public HomeRule rule() {
            return StoredJson.MAPPER.readValue(ruleText, HomeRule.class);
        }
    }
}
