package creditledger.store;

import creditledger.api.command.CommandKind;
import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole row of the store, as an audit reads it. The digests are in the order of {@link Probe.Kind}, after the head. */
public record ScannedEntry(long position, StoredEntry stored, List<byte @Nullable []> digests) {
    static ScannedEntry read(ResultSet row) throws SQLException {
        return new ScannedEntry(
                row.getLong("position"),
                StoredEntry.read(row.getString("account"), row),
                Arrays.asList(
                        row.getBytes("key_digest"),
                        row.getBytes("operation_digest"),
                        row.getBytes("grant_digest"),
                        row.getBytes("approval_digest")));
    }

    /** Whether the lookups that keep a key, an id or an approval from being used twice will find this entry. */
    public boolean isIndexedAs(Entry entry) {
        NewEntry expected = NewEntry.of(entry);
        return isIndexedByKey(entry)
                && Arrays.equals(digests.get(1), expected.digest(Probe.Kind.OPERATION))
                && Arrays.equals(digests.get(2), expected.digest(Probe.Kind.GRANT))
                && Arrays.equals(digests.get(3), expected.digest(Probe.Kind.APPROVAL));
    }

    private boolean isIndexedByKey(Entry entry) {
        String key = entry.origin().idempotencyKey();
        if (key == null) {
            return digests.get(0) == null;
        }
        for (CommandKind kind : commandsThatWrite(entry.event().type())) {
            if (Arrays.equals(
                    digests.get(0), Probe.key(entry.account(), kind, key).digest())) {
                return true;
            }
        }
        return false;
    }

    private static List<CommandKind> commandsThatWrite(EntryType type) {
        return switch (type) {
            case GRANTED -> List.of(CommandKind.GRANT);
            case RESERVED -> List.of(CommandKind.AUTHORIZE);
            case EXTENDED -> List.of(CommandKind.EXTEND);
            case CAPTURED -> List.of(CommandKind.CAPTURE, CommandKind.USAGE);
            case CHARGED -> List.of(CommandKind.CHARGE, CommandKind.REPAIR);
            case RELEASED -> List.of(CommandKind.RELEASE, CommandKind.USAGE);
            case REFUNDED -> List.of(CommandKind.REFUND, CommandKind.REPAIR);
            case REVOKED -> List.of(CommandKind.REVOKE);
            case OUTCOME -> List.of(CommandKind.USAGE);
            case REPAIRED -> List.of(CommandKind.REPAIR);
            case DECLINED -> List.of(CommandKind.values());
            case BUDGETED -> List.of(CommandKind.OPEN_BUDGET, CommandKind.TOP_UP_BUDGET);
            case BUDGET_CLOSING -> List.of(CommandKind.CLOSE_BUDGET);
            case BUDGET_FORCED -> List.of(CommandKind.FORCE_BUDGET);
            case SETTLED,
                    BUDGET_REFUNDED,
                    DEBT_REFUNDED,
                    DEBT_REPAID,
                    BUDGET_RECEIVED,
                    BUDGET_RETURNED,
                    BUDGET_CLOSED -> List.of();
            case RESERVATION_EXPIRED, GRANT_EXPIRED -> List.of();
        };
    }
}
