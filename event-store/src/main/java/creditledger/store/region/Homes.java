package creditledger.store.region;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Cells;
import creditledger.api.region.HomeRule;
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

    /** For a read, which leaves a new account free to be placed by a later rule. */
    public Place find(String account) {
        Place known = served.getIfPresent(account);
        if (known != null) {
            return known;
        }
        CellState cell = CellState.read(sql).orElse(null);
        Place stored = stored(Set.of(account)).get(account);
        if (stored != null) {
            return stored;
        }
        String home = cell != null && cell.agreed() ? cell.rule().homeOf(account) : null;
        return new Place(account, home, self.equals(home), false);
    }

    /** For a write: the accounts that are new and fall to this cell become its own. */
    public Map<String, Place> claim(Set<String> accounts) {
        Map<String, Place> places = new HashMap<>(served.getAllPresent(accounts));
        if (places.size() == accounts.size()) {
            return places;
        }
        Set<String> unknown = new HashSet<>(accounts);
        unknown.removeAll(places.keySet());
        // The state is read first: by the time it is agreed, the rows of the accounts that it would misplace are there.
        CellState cell = CellState.read(sql).orElseThrow();
        places.putAll(stored(unknown));
        unknown.removeAll(places.keySet());
        if (!unknown.isEmpty()) {
            places.putAll(place(unknown, cell));
        }
        return places;
    }

    private Map<String, Place> place(Set<String> accounts, CellState cell) {
        HomeRule rule = cell.rule();
        Map<String, Place> places = new HashMap<>();
        Set<String> ours = new HashSet<>();
        for (String account : accounts) {
            String home = cell.agreed() ? rule.homeOf(account) : null;
            if (self.equals(home)) {
                ours.add(account);
            }
            places.put(account, new Place(account, self.equals(home) ? null : home, false, false));
        }
        if (!ours.isEmpty()) {
            sql.update(CLAIM, cell.epoch(), ours.toArray(String[]::new));
            places.putAll(stored(ours));
        }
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
