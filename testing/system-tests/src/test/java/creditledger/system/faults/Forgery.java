package creditledger.system.faults;

import creditledger.harness.Database;
import creditledger.system.faults.check.Checker;
import creditledger.system.faults.check.Violation;
import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import creditledger.system.faults.history.History;
import creditledger.system.faults.history.RetryingSender;
import creditledger.system.faults.rig.Topology;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A sound history whose stored entries are then changed, into what a ledger that broke a promise would have written. */
enum Forgery {
    A_PERIOD_WITHOUT_ITS_GRANT(
            Promise.ONE_GRANT_A_PERIOD,
            "delete from ledger.event where %s and payload like '%%\"granted\"%%_allowance.plan.2%%'"),
    A_PERIOD_GRANTED_EARLY(Promise.ONE_GRANT_A_PERIOD, backdate("payload like '%%\"granted\"%%_allowance.plan.2%%'")),
    A_GRANT_SPENT_BEFORE_ITS_START(Promise.GRANTS_KEEP_THEIR_TIMES, backdate("payload like '%%\"late-CHARGED\"%%'")),
    AN_ENTRY_OUT_OF_TIME_ORDER(Promise.TIMES_ARE_TRUE, backdate("payload like '%%\"second-CHARGED\"%%'")),
    AN_ENTRY_THAT_NOBODY_SENT(Promise.STORED_WAS_ASKED_FOR, replace("\"late-CHARGED\"", "\"never-sent\"")),
    A_WRONG_TOTAL(
            Promise.BALANCE_IS_THE_SUM,
            "update ledger.event set payload = jsonb_set(payload::jsonb, '{balance,0}', '999')::text where %s"),
    HALF_A_BATCH(Promise.ALL_OR_NOTHING, "delete from ledger.event where %s and payload like '%%\"second-CHARGED\"%%'"),
    ANOTHER_MEMBERS_LABEL(Promise.LABELS_ARE_KEPT, replace("\"m1\"", "\"m2\"")),
    RESTRICTED_CREDITS_FOR_ANY_JOB(Promise.RESTRICTIONS_HOLD, replace("\"second\",\"pay\"", "\"second\",\"images\""));

    final Promise violates;
    private final String statement;

    Forgery(Promise violates, String statement) {
        this.violates = violates;
        this.statement = statement;
    }

    /** Writes an account that has all that can be forged, and waits until its first period has ended. */
    static History original(Topology topology) {
        return original(topology, 1);
    }

    /** If the machine is so slow that the period ends early, it starts again with more time. */
    private static History original(Topology topology, int seconds) {
        String account = "forged-" + UUID.randomUUID();
        History history = new History();
        RetryingSender sender = new RetryingSender(history, List.of(topology.balancer()));
        Instant soon = Instant.now().plusSeconds(seconds).truncatedTo(ChronoUnit.MILLIS);
        sender.send(List.of(
                Command.of(Kind.ALLOWANCE_STARTED, account, "plan", 5)
                        .with("every", "day")
                        .with("starts_at", soon.minus(1, ChronoUnit.DAYS).toString())
                        .with("priority", 99),
                Command.of(Kind.GRANTED, account, "later", 5)
                        .with("starts_at", soon.toString())
                        .with("priority", 0),
                Command.of(Kind.GRANTED, account, "images", 5).with("applies_to", Map.of("product", List.of("image"))),
                Command.of(Kind.GRANTED, account, "pay", 5)));
        sender.sendAtomically(List.of(
                Command.of(Kind.CHARGED, account, "first", 1).with("labels", Map.of("member", "m1")),
                Command.of(Kind.CHARGED, account, "second", 1)));
        if (Instant.now().isAfter(soon)) {
            return original(topology, 2 * seconds);
        }
        Wait.until("the period ends", () -> Instant.now().isAfter(soon));
        sender.send(Command.of(Kind.CHARGED, account, "late", 6));
        return history;
    }

    /** What the checker finds while the account's entries are forged. */
    List<Violation> check(History history, Database ledger) throws SQLException {
        String account = "account = '" + history.accounts().iterator().next() + "'";
        ledger.execute("create table original as select * from ledger.event where " + account);
        withoutTheTrigger(ledger, statement.formatted(account));
        List<Violation> found = Checker.check(history, ledger, List.of());
        withoutTheTrigger(
                ledger,
                "delete from ledger.event where " + account
                        + "; insert into ledger.event overriding system value select * from original; drop table original");
        return found;
    }

    private static void withoutTheTrigger(Database ledger, String statements) throws SQLException {
        ledger.execute("alter table ledger.event disable trigger user; " + statements
                + "; alter table ledger.event enable trigger user");
    }

    private static String replace(String text, String forged) {
        return "update ledger.event set payload = replace(payload, '" + text + "', '" + forged + "') where %s";
    }

    private static String backdate(String which) {
        return "update ledger.event set payload = jsonb_set(payload::jsonb, '{at}', to_jsonb((payload::jsonb ->> 'at')::bigint - 3600000))::text where %s and "
                + which;
    }
}
