package creditledger.regions.cell;

import creditledger.store.StoredJson;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;

/** The row that makes this database a cell. */
public record CellState(String name, String identity, String ruleText, long epoch, boolean agreed) {
    /** Empty in a ledger that is not a cell. */
    public static Optional<CellState> read(JdbcTemplate sql) {
        return sql
                .query(
                        "select name, identity, rule, epoch, rule is not distinct from agreed_rule from ledger.cell",
                        (row, number) -> new CellState(
                                row.getString(1),
                                row.getString(2),
                                row.getString(3),
                                row.getLong(4),
                                row.getBoolean(5)))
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
