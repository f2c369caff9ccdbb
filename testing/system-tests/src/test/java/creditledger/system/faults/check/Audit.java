package creditledger.system.faults.check;

import creditledger.harness.Database;
import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.Reply;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds one account's stored entries, in order, against what its clients were told. */
final class Audit {
    /** Besides these, the ledger writes by itself only the entries of an allowance's grants. */
    private static final Set<String> WRITTEN_BY_THE_LEDGER =
            Set.of("reservation_expired", "grant_expired", "grant_started", "debt_repaid", "allowance_expired");

    private static final Set<String> FROM_USAGE = Set.of("captured", "charged", "released", "outcome");

    /** The answers that leave no entry: there is no such id, or another item stopped an atomic batch. */
    private static final Set<Integer> WITHOUT_AN_ENTRY = Set.of(404, 424);

    private final String account;
    private final History history;
    private final Verdict verdict;
    private final ExpectedBalance expectedBalance;
    private final Jobs jobs;
    private final Terms terms;
    private final Allowances allowances;
    private final Map<String, Boolean> acceptedByKey = new HashMap<>();
    private final List<String> entries = new ArrayList<>();
    private long lastMillis;

    Audit(String account, History history, Verdict verdict) {
        this.account = account;
        this.history = history;
        this.verdict = verdict;
        this.expectedBalance = new ExpectedBalance(verdict);
        this.jobs = new Jobs(verdict);
        this.terms = new Terms(verdict, expectedBalance);
        this.allowances = new Allowances(verdict);
        this.lastMillis = history.began.toEpochMilli();
    }

    void next(Row row) {
        entries.add(row.sequence() + " " + row.type() + " " + row.hash());
        verdict.require(row.sequence() == entries.size(), Promise.STORED_ONCE, row);
        verdict.require(
                row.millis() >= lastMillis && row.millis() <= System.currentTimeMillis(), Promise.TIMES_ARE_TRUE, row);
        lastMillis = row.millis();
        if (row.key().isEmpty()) {
            boolean own = WRITTEN_BY_THE_LEDGER.contains(row.type())
                    || row.operation().startsWith(Allowances.PREFIX);
            verdict.require(own, Promise.STORED_WAS_ASKED_FOR, row);
        } else {
            verdict.require(
                    acceptedByKey.put(row.key(), !row.type().equals("declined")) == null, Promise.STORED_ONCE, row);
            allowances.requireGrantedBy(row.millis(), row);
            match(row, history.of(account).get(row.key()));
        }
        expectedBalance.enter(row);
        jobs.enter(row);
        terms.enter(row);
        allowances.enter(row);
    }

    /** Clients retry until they are answered, so there is no entry that nobody was told of. */
    private void match(Row row, History.AnsweredCommand told) {
        boolean declined = row.type().equals("declined");
        if (told == null || !(declined || isWhatWasAsked(row, told.command()))) {
            verdict.broken(Promise.STORED_WAS_ASKED_FOR, row + " for " + told);
            return;
        }
        Reply reply = told.replies().get(0);
        if (!told.command().isUsage()
                && (reply.sequence() != row.sequence() || !reply.hash().equals(declined ? "" : row.hash()))) {
            verdict.broken(Promise.ACKNOWLEDGED_IS_STORED, row + " for " + told);
        }
        if (!declined) {
            terms.accept(told.command());
            allowances.accept(told.command(), row);
        }
    }

    /** A revocation or a chargeback that names no amount takes what is left. */
    private static boolean isWhatWasAsked(Row row, Command command) {
        boolean anyAmount =
                command.amount() == 0 && (command.kind() == Kind.REVOKED || command.kind() == Kind.CHARGED_BACK);
        return (command.isUsage()
                        ? FROM_USAGE.contains(row.type())
                        : row.type().equalsIgnoreCase(command.kind().name()))
                && row.operation().equals(command.operation())
                && (anyAmount || row.amount() == command.amount());
    }

    /** {@code settled} is a time by which all that was due had been recorded. */
    void finish(long settled) {
        jobs.requireNoOpenHold(account);
        terms.finish(account, settled);
        allowances.requireGrantedBy(Math.max(settled, lastMillis), "the end of " + account);
        history.of(account).forEach((key, told) -> {
            verdict.require(told.replies().size() == 1, Promise.REPLAYS_ARE_IDENTICAL, told);
            int status = told.replies().get(0).status();
            if (!acceptedByKey.containsKey(key) && !WITHOUT_AN_ENTRY.contains(status) && !isParked(told)) {
                verdict.broken(status >= 500 ? Promise.NO_SERVER_ERROR : Promise.ACKNOWLEDGED_IS_STORED, told);
            }
        });
        for (List<Command> batch : history.atomicBatchesOf(account)) {
            long applied = batch.stream()
                    .filter(each -> acceptedByKey.getOrDefault(each.key(), false))
                    .count();
            verdict.require(applied == 0 || applied == batch.size(), Promise.ALL_OR_NOTHING, batch);
        }
    }

    /** A report waits for ever if its job was declined. */
    private boolean isParked(History.AnsweredCommand told) {
        Command command = told.command();
        return command.isUsage()
                && told.replies().get(0).accepted()
                && !command.terms().get("type").equals("charged")
                && !jobs.has(command.operation());
    }

    void compareWith(Database tables) throws SQLException {
        compare(
                tables,
                "account_balance",
                "sequence, " + ExpectedBalance.COLUMNS,
                Stream.of(entries.size() + " " + expectedBalance.totals()));
        compare(tables, "ledger_entry", "sequence, type, hash", entries.stream());
        compare(tables, "operation", "operation_id, status, held, captured, refunded", jobs.rows());
        compare(tables, "credit_grant", "grant_id, remaining, held", expectedBalance.grants());
    }

    private void compare(Database tables, String view, String columns, Stream<String> rightRows) throws SQLException {
        Set<String> missing = rightRows.collect(Collectors.toSet());
        for (String row : tables.column(
                "select concat_ws(' ', " + columns + ") from reporting." + view + " where account = ?", account)) {
            if (!missing.remove(row)) {
                verdict.broken(Promise.TABLES_EQUAL_THE_LEDGER, view + " of " + account + " has " + row);
            }
        }
        missing.forEach(
                row -> verdict.broken(Promise.TABLES_EQUAL_THE_LEDGER, view + " of " + account + " lacks " + row));
    }
}
