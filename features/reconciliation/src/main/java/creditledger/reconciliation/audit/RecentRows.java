package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import creditledger.query.entry.EntryRow;
import creditledger.query.limit.LimitCountRow;
import creditledger.query.operation.OperationRow;
import creditledger.query.table.QueryTable;
import creditledger.query.table.Row;
import creditledger.query.usage.AccountUsageRow;
import creditledger.reconciliation.replay.SavedReplay;
import creditledger.store.AccountSize;
import creditledger.store.StoreScan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Selects the rows that a check from checkpoints reads of a table that grows with every entry: those that the entries
 * since may have written, and all those of accounts that have no checkpoint.
 */
final class RecentRows {
    /** The operations that later entries changed. Other types, such as a decline, can have the id and change nothing. */
    private static final String OPERATIONS = """
            select o.* from (
                select distinct operation_id from ledger_entry where account = c.account and sequence > c.sequence
                  and (type in ('reserved', 'extended', 'captured', 'charged', 'released', 'reservation_expired',
                                'refunded', 'outcome')) is true) named,
            lateral (select * from operation where account = c.account and operation_id = named.operation_id limit 1) o""";

    /**
     * For a table whose key has its time in third place. It steps from each value of the second column to the next,
     * because PostgreSQL before 18 would otherwise walk over all of the account's history in the index.
     */
    private static final String BY_SECOND_KEY = """
            with recursive step (key) as (
              select min(%2$s) from %1$s where account = c.account
              union all
              select (select min(%2$s) from %1$s where account = c.account and %2$s > step.key) from step where key is not null)
            select t.* from step, lateral (select * from %1$s where account = c.account and %2$s = step.key and %3$s offset 0) t""";

    /** Each reads one account's rows since the checkpoint {@code c}. */
    private static final Map<Class<? extends Row>, String> SINCE = Map.of(
            EntryRow.class,
            "select * from ledger_entry where account = c.account and sequence > c.sequence",
            OperationRow.class,
            OPERATIONS,
            AccountUsageRow.class,
            BY_SECOND_KEY.formatted("account_usage", "label", "day >= date_trunc('day', c.at, 'UTC')"),
            LimitCountRow.class,
            BY_SECOND_KEY.formatted("limit_count", "limit_sequence", "resets_at > c.at"));

    /** The gaps between the checkpoints' accounts take in even the rows of accounts that have no entries. */
    private static final String QUERY = """
            select r.* from unnest(?1, ?2, cast(?3 as timestamptz[])) c (account, sequence, at), lateral (%s offset 0) r
            union all
            select r.* from unnest(?4, ?5) gap (first, past),
              lateral (select * from %s where account >= gap.first and account < gap.past offset 0) r""";

    private final List<Object> parameters;

    RecentRows(Range range, Map<String, Checkpoint> checkpoints) {
        // The store's order, which is that of UTF-8 and not of Java's strings.
        List<String> accounts = Lists.reverse(range.accounts()).stream()
                .map(AccountSize::account)
                .filter(checkpoints::containsKey)
                .toList();
        List<SavedReplay> places = accounts.stream()
                .map(account -> requireNonNull(checkpoints.get(account)).replay())
                .toList();
        parameters = List.of(
                accounts.toArray(String[]::new),
                places.stream().map(SavedReplay::sequence).toArray(Long[]::new),
                places.stream().map(place -> place.recordedAt().toString()).toArray(String[]::new),
                Stream.concat(Stream.of(range.from()), accounts.stream().map(StoreScan::justPast))
                        .toArray(String[]::new),
                Stream.concat(accounts.stream(), Stream.of(range.to())).toArray(String[]::new));
    }

    /** Empty for a table that is read whole. */
    static Optional<String> query(QueryTable table) {
        return Optional.ofNullable(SINCE.get(table.entity())).map(since -> QUERY.formatted(since, table.name()));
    }

    List<Object> parameters() {
        return parameters;
    }
}
