package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.regions.cell.Membership.CellState;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Says where accounts live. The rule places only an account that no cell has; after that its row decides, for ever. */
public final class Homes {
    private static final Problem NOT_AGREED = Problem.of(
            Refusal.UNAVAILABLE,
            "The cells have not yet agreed on where accounts live, so only those that are already here are served");

    /** A change of rule waits for the lock, so whoever lists this cell's accounts after one sees every claim. */
    private static final String CLAIM = """
            insert into ledger.home (account, cell)
            select account, c.name
            from (select name from ledger.cell where epoch = ? and rule = agreed_rule for share) c, unnest(?::text[]) account
            order by account on conflict do nothing""";

    private static final String FIND = """
            select account, cell, guest and exists (select from ledger.entries_after(h.account, 0, 1))
            from ledger.home h where account = any (?)""";

    private final JdbcTemplate sql;
    private final String self;

    /** What is served here stays so, unless the database is restored. */
    private final Cache<String, Place> served = Caffeine.newBuilder()
            .maximumSize(200_000)
            .expireAfterWrite(Duration.ofMinutes(5))
            .build();

    /**
     * Where an account lives, as seen from this cell.
     *
     * @param home null while that cannot be known
     * @param guest whether it lives elsewhere and has had a budget here
     */
    public record Place(String account, @Nullable String home, boolean here, boolean guest) {
        public boolean served() {
            return here || guest;
        }

        /** The answer to a request that only its home can take. */
        public Problem refusal() {
            return home == null ? NOT_AGREED : Problem.livesIn(home, account);
        }
    }

    public Homes(DataSource database, Cells cells) {
        this.sql = new JdbcTemplate(database);
        this.self = cells.self();
    }

    /** For after a restore, which may have taken the rows of accounts that were served. */
    public void forget() {
        served.invalidateAll();
    }

    public Place find(String account) {
        return requireNonNull(find(Set.of(account)).get(account));
    }

    /** For a read or a check, which leaves a new account free to be placed by a later rule. */
    public Map<String, Place> find(Set<String> accounts) {
        return places(accounts, false);
    }

    /** For a write: the accounts that are new and fall to this cell become its own. */
    public Map<String, Place> claim(Set<String> accounts) {
        return places(accounts, true);
    }

    private Map<String, Place> places(Set<String> accounts, boolean claiming) {
        Map<String, Place> places = new HashMap<>(served.getAllPresent(accounts));
        if (places.size() == accounts.size()) {
            return places;
        }
        Set<String> unknown = new HashSet<>(accounts);
        unknown.removeAll(places.keySet());
        // The state is read first: by the time it is agreed, the rows of the accounts that it would misplace are there.
        CellState cell = CellState.read(sql).filter(CellState::agreed).orElse(null);
        places.putAll(stored(unknown));
        unknown.removeAll(places.keySet());
        for (String account : unknown) {
            String home = cell == null ? null : cell.rule().homeOf(account);
            places.put(account, new Place(account, home, self.equals(home), false));
        }
        unknown.removeIf(account -> !requireNonNull(places.get(account)).here());
        if (claiming && cell != null && !unknown.isEmpty()) {
            places.putAll(claimed(unknown, cell));
        }
        return places;
    }

    /** An account that a change of rule got to first has no known home. */
    private Map<String, Place> claimed(Set<String> accounts, CellState cell) {
        sql.update(CLAIM, cell.ruleChanges(), accounts.toArray(String[]::new));
        Map<String, Place> places = stored(accounts);
        accounts.forEach(account -> places.putIfAbsent(account, new Place(account, null, false, false)));
        return places;
    }

    /** Lets in accounts that another cell sends budgets for. One that is known to live elsewhere keeps its row. */
    public void host(Set<String> accounts, String home) {
        sql.update("""
                insert into ledger.home as h select account, ?, true from unnest(?::text[]) account order by account
                on conflict (account) do update set guest = true where h.cell = excluded.cell """, home, accounts.toArray(String[]::new));
    }

    private Map<String, Place> stored(Set<String> accounts) {
        Map<String, Place> places = new HashMap<>();
        sql.query(
                FIND,
                (ResultSet row) -> {
                    Place place = new Place(
                            row.getString(1), row.getString(2), self.equals(row.getString(2)), row.getBoolean(3));
                    places.put(place.account(), place);
                    if (place.served()) {
                        served.put(place.account(), place);
                    }
                },
                (Object) accounts.toArray(String[]::new));
        return places;
    }
}
