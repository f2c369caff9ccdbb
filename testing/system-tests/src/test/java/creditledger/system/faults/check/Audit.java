package creditledger.system.faults.check;

import creditledger.harness.Database;
import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.Reply;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds one account's stored entries, in order, against what its clients were told. */
final class Audit {
    private final String account;
    private final History history;
    private final BiConsumer<Promise, Object> broken;
    private final Books books;
    private final Set<String> keys = new HashSet<>();
    private final List<String> entries = new ArrayList<>();
    private long lastMillis;

    Audit(String account, History history, BiConsumer<Promise, Object> broken) {
        this.account = account;
        this.history = history;
        this.broken = broken;
        this.books = new Books(broken);
        this.lastMillis = history.began.toEpochMilli();
    }

    void next(Row row) {
        entries.add(row.sequence() + " " + row.type() + " " + row.hash());
        if (row.sequence() != entries.size() || (!row.key().isEmpty() && !keys.add(row.key()))) {
            broken.accept(Promise.STORED_ONCE, row);
        }
        if (row.millis() < lastMillis || row.millis() > System.currentTimeMillis()) {
            broken.accept(Promise.TIMES_ARE_TRUE, row);
        }
        lastMillis = row.millis();
        if (!row.type().equals("reservation_expired")) {
            match(row, history.of(account).get(row.key()));
        }
        books.enter(row);
    }

    /** Clients retry until they are answered, so there is no entry that nobody was told of. */
    private void match(Row row, History.Told told) {
        boolean declined = row.type().equals("declined");
        if (told == null || !(declined || isWhatWasAsked(row, told.command()))) {
            broken.accept(Promise.STORED_WAS_ASKED_FOR, row + " for " + told);
            return;
        }
        Reply reply = told.replies().get(0);
        if (reply.sequence() != row.sequence() || !reply.hash().equals(declined ? "" : row.hash())) {
            broken.accept(Promise.ACKNOWLEDGED_IS_STORED, row + " for " + told);
        }
    }

    private static boolean isWhatWasAsked(Row row, Command command) {
        return row.type().equalsIgnoreCase(command.kind().name())
                && row.operation().equals(command.operation())
                && row.amount() == command.amount();
    }

    void finish() {
        books.requireNoOpenHold(account);
        history.of(account).forEach((key, told) -> {
            if (told.replies().size() > 1) {
                broken.accept(Promise.REPLAYS_ARE_IDENTICAL, told);
            }
            // Of the right answers, only "no such operation" leaves no entry.
            int status = told.replies().get(0).status();
            if (!keys.contains(key) && status != 404) {
                broken.accept(status >= 500 ? Promise.NO_SERVER_ERROR : Promise.ACKNOWLEDGED_IS_STORED, told);
            }
        });
    }

    void compareWith(Database tables) throws SQLException {
        String totals =
                books.totals().stream().map(String::valueOf).collect(Collectors.joining(" ", entries.size() + " ", ""));
        compare(
                tables,
                "account_balance",
                "sequence, available, reserved, granted, captured, released, refunded, expired, revoked",
                Stream.of(totals));
        compare(tables, "ledger_entry", "sequence, type, hash", entries.stream());
        compare(tables, "operation", "operation_id, status, held, captured, refunded", books.operations());
        compare(tables, "credit_grant", "grant_id, remaining, held", books.grants());
    }

    private void compare(Database tables, String view, String columns, Stream<String> rightRows) throws SQLException {
        Set<String> missing = rightRows.collect(Collectors.toSet());
        for (String row : tables.column(
                "select concat_ws(' ', " + columns + ") from reporting." + view + " where account = ?", account)) {
            if (!missing.remove(row)) {
                broken.accept(Promise.TABLES_EQUAL_THE_LEDGER, view + " of " + account + " has " + row);
            }
        }
        missing.forEach(
                row -> broken.accept(Promise.TABLES_EQUAL_THE_LEDGER, view + " of " + account + " lacks " + row));
    }
}
