package creditledger.query.rebuild;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Coded;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Rows;
import creditledger.store.Feed;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The rebuilds of the query tables, kept in their database. At most one runs, on whichever query node takes it up. */
@Component
public final class Rebuilds {
    private final JdbcTemplate sql;
    private final Feed feed;

    Rebuilds(QueryDatabase database, Feed feed) {
        this.sql = database.sql();
        this.feed = feed;
    }

    /** Asks for a rebuild, or joins the one that is running. */
    public Rebuild request(String actor) {
        sql.update(
                "insert into processor.rebuild (target, requested_by) values (?, ?) on conflict do nothing",
                feed.end().position(),
                actor);
        return latest().orElseThrow();
    }

    public Optional<Rebuild> latest() {
        return first("order by id desc limit 1");
    }

    public Rebuild awaitEnd(long id) throws InterruptedException {
        while (true) {
            Rebuild rebuild = first("where id = ?", id).orElseThrow();
            if (rebuild.status() != JobStatus.RUNNING) {
                return rebuild;
            }
            Thread.sleep(200);
        }
    }

    /** Whether a rebuild is running. If the tables are outdated it asks for one, unless one has only just failed. */
    boolean isDue() {
        if (first("where status = 'running'").isPresent()) {
            return true;
        }
        return tablesOutdated()
                && first("where status = 'failed' and finished_at > now() - interval '30 seconds'")
                        .isEmpty()
                && request("system").status() == JobStatus.RUNNING;
    }

    boolean tablesOutdated() {
        return sql.queryForList("select outdated from projection.progress", Boolean.class)
                .contains(true);
    }

    private Optional<Rebuild> first(String clause, Object... values) {
        return sql.query("select * from processor.rebuild " + clause, (row, number) -> read(row), values).stream()
                .findFirst();
    }

    private static Rebuild read(ResultSet row) throws SQLException {
        return new Rebuild(
                row.getLong("id"),
                Coded.of(JobStatus.class, row.getString("status")),
                row.getLong("position"),
                row.getLong("target"),
                row.getString("requested_by"),
                row.getString("error"),
                requireNonNull(Rows.time(row, "started_at")),
                Rows.time(row, "finished_at"));
    }
}
