package creditledger.system.faults.check;

import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** Counts one account's draws against its spending limits. Clients set only hourly ones, in UTC. */
final class Limits {
    private final Verdict verdict;
    private final Map<String, Limit> limits = new HashMap<>();

    private static final class Limit {
        final Map<String, Long> usedByValue = new HashMap<>();
        final Map<String, Long> countedByJob = new HashMap<>();
        Command terms;
        long hour;
    }

    Limits(Verdict verdict) {
        this.verdict = verdict;
    }

    /** Clients set a limit again only with the same terms, which keeps its count. */
    void set(Command command) {
        limits.computeIfAbsent(command.operation(), id -> new Limit()).terms = command;
    }

    void remove(String id) {
        limits.remove(id);
    }

    void enter(Row row, JsonNode labels) {
        for (Limit limit : limits.values()) {
            if (Terms.matches(limit.terms.term("where"), labels)) {
                count(
                        limit,
                        row,
                        labels.path(limit.terms.term("per").asString("")).asString(""));
            }
        }
    }

    private void count(Limit limit, Row row, String value) {
        long hour = TimeUnit.MILLISECONDS.toHours(row.millis());
        if (hour != limit.hour) {
            limit.hour = hour;
            limit.usedByValue.clear();
            limit.countedByJob.clear();
        }
        long back = Math.min(
                row.moved("release") + row.moved("refund"), limit.countedByJob.getOrDefault(row.operation(), 0L));
        limit.countedByJob.merge(row.operation(), row.drawn() - back, Long::sum);
        long used = limit.usedByValue.merge(value, row.drawn() - back, Long::sum);
        verdict.require(used <= limit.terms.amount(), Promise.LIMITS_HOLD, row);
    }
}
