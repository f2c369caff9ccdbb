package creditledger.reconciliation.run;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Coded;
import creditledger.api.value.FindingKind;
import creditledger.query.table.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Something that a reconciliation found, as it stands now.
 *
 * @param sequence the entry at fault, or the one that opened the operation
 * @param amount what a repair would refund or charge
 * @param handledBy who asked for its repair or dismissed it
 * @param repairRun the reconciliation that its repair names
 * @param reason why it was dismissed
 */
public record Finding(
        long id,
        FindingKind kind,
        String account,
        @Nullable String operationId,
        boolean repaired,
        FindingStatus status,
        String detail,
        @Nullable Long sequence,
        @Nullable Long amount,
        Instant foundAt,
        @Nullable String handledBy,
        @Nullable Instant handledAt,
        @Nullable String repairRun,
        @Nullable String reason) {

    static Finding read(ResultSet row) throws SQLException {
        FindingStatus status = Coded.of(FindingStatus.class, row.getString("status"));
        return new Finding(
                row.getLong("id"),
                Coded.of(FindingKind.class, row.getString("kind")),
                row.getString("account"),
                row.getString("operation_id"),
                status == FindingStatus.REPAIRED,
                status,
                row.getString("detail"),
                row.getObject("sequence", Long.class),
                row.getObject("amount", Long.class),
                requireNonNull(Rows.time(row, "found_at")),
                row.getString("handled_by"),
                Rows.time(row, "handled_at"),
                row.getString("repair_run"),
                row.getString("reason"));
    }

    /** What has become of a finding. */
    public enum FindingStatus implements Coded {
        OPEN,
        /** It waits for a command node to write its entry. */
        REPAIRING,
        REPAIRED,
        DISMISSED,
        /** It went away with no repair. */
        GONE
    }
}
