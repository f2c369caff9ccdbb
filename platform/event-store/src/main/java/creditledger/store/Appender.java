package creditledger.store;

import static java.util.Objects.requireNonNull;

import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Tally;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Appends the entries of many accounts in one call and one commit. */
public final class Appender {
    private static final String CALL = "call ledger.append(" + "?, ".repeat(18) + "null)";

    private final UUID writer = UUID.randomUUID();
    private final Tally<EntryType> appended = new Tally<>(EntryType.class);
    private final JdbcTemplate sql;
    private final CommitSignal commits;

    /** The database's format level when it was last read. It only rises. */
    private volatile int writableLevel = FormatLevel.LOWEST;

    public Appender(DataSource database, CommitSignal commits) {
        this.sql = new JdbcTemplate(database);
        this.commits = commits;
    }

    /**
     * Returns after the commit. The procedure commits by itself, so never call this in a transaction.
     *
     * @return the accounts that another writer has moved or has the turn for, or all if the decisions are too old
     * @throws RefusedException if an entry is above the database's format level, and then nothing is stored
     */
    public Set<String> append(Instant decidedAt, List<AccountAppend> accounts) {
        accounts.forEach(account -> account.entries().forEach(row -> requireWritable(FormatLevel.of(row.entry()))));
        Object[] arguments = arguments(decidedAt, accounts);
        Set<String> skipped = requireNonNull(sql.query(
                CALL,
                statement -> {
                    for (int i = 0; i < arguments.length; i++) {
                        statement.setObject(i + 1, arguments[i]);
                    }
                },
                row -> {
                    row.next();
                    return Set.of((String[]) row.getArray(1).getArray());
                }));
        commits.announce();
        for (AccountAppend account : accounts) {
            if (!skipped.contains(account.account())) {
                account.entries()
                        .forEach(row -> appended.add(row.entry().event().type()));
            }
        }
        return skipped;
    }

    /** The entries whose commit this writer has seen. */
    public Tally<EntryType> appended() {
        return appended;
    }

    private void requireWritable(int level) {
        if (level > writableLevel) {
            writableLevel = requireNonNull(sql.queryForObject("select level from ledger.format", Integer.class));
        }
        if (level > writableLevel) {
            throw new RefusedException(
                    Refusal.UNAVAILABLE,
                    "This needs format level " + level
                            + ", which not every node and linked cell reads yet. Retry with the same key after the upgrade");
        }
    }

    private Object[] arguments(Instant decidedAt, List<AccountAppend> accounts) {
        List<AccountAppend> waking =
                accounts.stream().filter(account -> account.wakeBy() != null).toList();
        List<NewEntry> entries = new ArrayList<>();
        accounts.forEach(account -> entries.addAll(account.entries()));
        return new Object[] {
            writer,
            decidedAt.toEpochMilli(),
            column(accounts, AccountAppend::account, String[]::new),
            column(accounts, account -> Hashes.bytes(account.head()), byte[][]::new),
            accounts.stream()
                    .filter(AccountAppend::contended)
                    .map(AccountAppend::account)
                    .toArray(String[]::new),
            accounts.stream()
                    .filter(AccountAppend::woken)
                    .map(AccountAppend::account)
                    .toArray(String[]::new),
            column(waking, AccountAppend::account, String[]::new),
            column(waking, account -> requireNonNull(account.wakeBy()).toEpochMilli(), Long[]::new),
            column(entries, row -> row.entry().account(), String[]::new),
            column(entries, NewEntry::sequence, Long[]::new),
            column(entries, row -> Hashes.bytes(row.hash()), byte[][]::new),
            column(entries, NewEntry::fingerprint, Long[]::new),
            column(entries, row -> row.digest(Probe.Kind.KEY), byte[][]::new),
            column(entries, row -> row.digest(Probe.Kind.OPERATION), byte[][]::new),
            column(entries, row -> row.digest(Probe.Kind.GRANT), byte[][]::new),
            column(entries, row -> row.digest(Probe.Kind.APPROVAL), byte[][]::new),
            column(entries, row -> EntryCodec.encode(row.entry()), String[]::new),
            stepSizes(entries)
        };
    }

    /** Most appends have no steps, and send an empty array, which the database pads with nulls. */
    private static Integer[] stepSizes(List<NewEntry> entries) {
        return entries.stream().allMatch(row -> row.stepSize() == 1)
                ? new Integer[0]
                : column(entries, row -> row.stepSize() == 1 ? null : row.stepSize(), Integer[]::new);
    }

    private static <R, V> V[] column(List<R> rows, Function<R, @Nullable V> value, IntFunction<V[]> array) {
        V[] column = array.apply(rows.size());
        Arrays.setAll(column, i -> value.apply(rows.get(i)));
        return column;
    }
}
