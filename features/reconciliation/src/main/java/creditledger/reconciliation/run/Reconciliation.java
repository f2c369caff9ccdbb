package creditledger.reconciliation.run;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.value.Coded;
import creditledger.query.rebuild.JobStatus;
import creditledger.query.table.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reconciliation.
 *
 * @param account the one account that it covers, if not all
 * @param finding the one finding that it may repair, if not any
 * @param entriesExpected about how many entries it will have checked at its end
 * @param findings the first of them, when the run is asked for by its id
 */
public record Reconciliation(
        String id,
        long number,
        JobStatus status,
        @Nullable String account,
        boolean incremental,
        boolean repair,
        long olderThanSeconds,
        @Nullable Long finding,
        String requestedBy,
        long entriesChecked,
        long entriesExpected,
        long findingCount,
        @Nullable String error,
        Instant startedAt,
        @Nullable Instant finishedAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Finding> findings) {

    Reconciliation with(List<Finding> first) {
        return new Reconciliation(
                id,
                number,
                status,
                account,
                incremental,
                repair,
                olderThanSeconds,
                finding,
                requestedBy,
                entriesChecked,
                entriesExpected,
                findingCount,
                error,
                startedAt,
                finishedAt,
                first);
    }

    static Reconciliation read(ResultSet row) throws SQLException {
        return new Reconciliation(
                row.getString("id"),
                row.getLong("number"),
                Coded.of(JobStatus.class, row.getString("status")),
                row.getString("account"),
                row.getBoolean("incremental"),
                row.getBoolean("repair"),
                row.getLong("older_than_seconds"),
                row.getObject("finding", Long.class),
                row.getString("requested_by"),
                row.getLong("entries_checked"),
                row.getLong("entries_expected"),
                row.getLong("finding_count"),
                row.getString("error"),
                requireNonNull(Rows.time(row, "started_at")),
                Rows.time(row, "finished_at"),
                null);
    }
}
