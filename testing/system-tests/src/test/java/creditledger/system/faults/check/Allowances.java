package creditledger.system.faults.check;

import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Requires exactly one grant for each period of one account's allowances. Clients start only daily ones, in UTC, and end them at once. */
final class Allowances {
    static final String PREFIX = "_allowance.";

    private static final long DAY = TimeUnit.DAYS.toMillis(1);

    private final Verdict verdict;
    private final Map<String, Allowance> live = new HashMap<>();

    /** {@code firstPeriod} is when the period began in which the allowance was started. */
    private record Allowance(long firstPeriod, long mostPeriods, List<String> grants) {
        long periodsBegunBy(long time) {
            return Math.min(mostPeriods, (time - firstPeriod) / DAY + 1);
        }
    }

    Allowances(Verdict verdict) {
        this.verdict = verdict;
    }

    /** Takes in a command that was accepted with this entry. */
    void accept(Command command, Row row) {
        if (command.kind() == Kind.ALLOWANCE_STARTED) {
            long calendar = Terms.millis(command.term("starts_at"));
            long firstPeriod = row.millis() - (row.millis() - calendar) % DAY;
            live.put(
                    command.operation(),
                    new Allowance(firstPeriod, command.term("periods").asLong(Long.MAX_VALUE), new ArrayList<>()));
        } else if (command.kind() == Kind.ALLOWANCE_ENDED) {
            live.remove(command.operation());
        }
    }

    /** A period's grant must be new, and come neither early nor after the allowance's end. */
    void enter(Row row) {
        String grant = row.operation();
        if (grant.startsWith(PREFIX)
                && (row.type().equals("granted") || row.type().equals("grant_started"))) {
            Allowance allowance = live.get(grant.substring(PREFIX.length(), grant.lastIndexOf('.')));
            boolean due = allowance != null
                    && !allowance.grants().contains(grant)
                    && allowance.grants().size() < allowance.periodsBegunBy(row.millis());
            verdict.require(due, Promise.ONE_GRANT_A_PERIOD, row);
            if (due) {
                allowance.grants().add(grant);
            }
        }
    }

    /** No command may be decided while a period that has begun lacks its grant. */
    void requireGrantedBy(long time, Object where) {
        live.forEach((id, allowance) -> {
            if (allowance.grants().size() != allowance.periodsBegunBy(time)) {
                verdict.broken(Promise.ONE_GRANT_A_PERIOD, id + " has only " + allowance.grants() + " at " + where);
            }
        });
    }
}
