package creditledger.system.faults.check;

import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.ReadingClient;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Judges a history by the databases. It uses SQL and JSON, and none of the product's code. */
public final class Checker {

    /** Ages are cut to the millisecond. */
    private static final int ROUNDING_MILLIS = 2;

    private static final String ENTRIES =
            "select sequence, encode(hash, 'hex'), payload from ledger.event where account = ? order by sequence, position";

    private final Verdict verdict = new Verdict();
    private final long began = System.currentTimeMillis();
    private final History history;

    private Checker(History history) {
        this.history = history;
    }

    /** The first few violations of each promise. Clients must have finished, and the tables caught up. */
    public static List<Violation> check(History history, Database ledger, List<Database> tables) throws SQLException {
        Checker checker = new Checker(history);
        for (String account : history.accounts()) {
            Audit audit = checker.audit(account, ledger);
            for (Database copy : tables) {
                audit.compareWith(copy);
            }
        }
        history.observedReads().forEach(checker::judge);
        return checker.verdict.violations();
    }

    /** Apart from the rest, because only an idle machine can be held to a time. */
    public static List<Violation> checkOutages(History history, Duration longest) {
        Verdict verdict = new Verdict();
        history.outages().forEach(each -> verdict.require(each.compareTo(longest) <= 0, Promise.WRITES_RESUME, each));
        return verdict.violations();
    }

    private Audit audit(String account, Database ledger) throws SQLException {
        Audit audit = new Audit(account, history, verdict);
        try (Connection connection = ledger.connect();
                PreparedStatement query = connection.prepareStatement(ENTRIES)) {
            query.setString(1, account);
            for (ResultSet rows = query.executeQuery(); rows.next(); ) {
                audit.next(new Row(account, rows.getLong(1), rows.getString(2), Json.parse(rows.getString(3))));
            }
        }
        audit.finish(began);
        return audit;
    }

    /** A read that misses an acknowledged entry must admit to being at least as old as that. A fresh one admits nothing. */
    private void judge(History.ObservedRead read) {
        boolean fresh = !read.request().endsWith(ReadingClient.EVENTUAL);
        if (read.seen() < read.known() && (fresh || read.lagMillis() + ROUNDING_MILLIS < read.knownForMillis())) {
            verdict.broken(Promise.READS_ARE_AS_FRESH_AS_THEY_SAY, read);
        }
    }
}
