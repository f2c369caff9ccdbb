package creditledger.regions.budget;

import creditledger.api.access.Scope;
import creditledger.api.value.Coded;
import creditledger.query.table.Rows;
import creditledger.regions.cell.Cells;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Shows how this cell stands with the others, from what its command nodes have noted. It calls no other cell. */
@RestController
@Requires(Scope.ADMIN)
@Tag(name = "Link between cells")
class CellController {
    /** A heartbeat is sent each second, and is given five for its answer. */
    private static final String LINKS = """
            select name, answered_at, clock_skew_ms, format, waiting.*,
                case when (answered_at > now() - interval '6 seconds') is not true then 'DOWN'
                    when lost_through is not null then 'RECOVERING' else 'UP' end as state
            from unnest(?::text[]) name left join ledger.link on peer = name,
                lateral (select count(*) as undelivered, min(undelivered_since) as undelivered_since from ledger.budget
                         where peer = name and undelivered_since is not null) waiting
            order by name""";

    private final JdbcClient sql;
    private final Cells cells;

    enum LinkState implements Coded {
        UP,
        DOWN,
        /** This cell was restored, and has yet to learn from the other what it lost. */
        RECOVERING
    }

    /** @param cell this one's name, or null in a ledger that is not a cell */
    record CellsView(@Nullable String cell, List<LinkView> links) {}

    /** @param clockSkewMs the other cell's clock less this one's */
    record LinkView(
            String cell,
            LinkState state,
            @Nullable Instant answeredAt,
            @Nullable Long clockSkewMs,
            @Nullable Integer formatLevel,
            long undeliveredBudgets,
            @Nullable Instant undeliveredSince) {}

    CellController(DataSource database, Cells cells) {
        this.sql = JdbcClient.create(database);
        this.cells = cells;
    }

    @GetMapping("/v1/cells")
    @Operation(summary = "Get this cell's name, and the state of its link to each other cell")
    CellsView getCells() {
        List<LinkView> links = sql.sql(LINKS)
                .param(cells.peers().keySet().toArray(String[]::new))
                .query((row, number) -> new LinkView(
                        row.getString("name"),
                        LinkState.valueOf(row.getString("state")),
                        Rows.time(row, "answered_at"),
                        row.getObject("clock_skew_ms", Long.class),
                        row.getObject("format", Integer.class),
                        row.getLong("undelivered"),
                        Rows.time(row, "undelivered_since")))
                .list();
        return new CellsView(cells.single() ? null : cells.self(), links);
    }
}
