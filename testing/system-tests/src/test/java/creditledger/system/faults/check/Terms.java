package creditledger.system.faults.check;

import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command;
import creditledger.system.faults.history.Command.Kind;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Holds one account's draws against the terms that its clients set. The terms come from what was sent, not from what is stored. */
final class Terms {
    private final Verdict verdict;
    private final ExpectedBalance expectedBalance;
    private final Limits limits;
    private final Map<String, JsonNode> labelsByJob = new HashMap<>();

    /** By the id of a grant, or by the prefix that an allowance gives the ids of its grants. */
    private final Map<String, JsonNode> restrictions = new HashMap<>();

    private final Map<String, Long> starts = new HashMap<>();
    private final Map<String, Long> ends = new HashMap<>();
    private boolean frozen;
    private long creditLimit;

    Terms(Verdict verdict, ExpectedBalance expectedBalance) {
        this.verdict = verdict;
        this.expectedBalance = expectedBalance;
        this.limits = new Limits(verdict);
    }

    /** Takes in a command that was accepted. */
    void accept(Command command) {
        String id = command.operation();
        switch (command.kind()) {
            case FROZEN, UNFROZEN -> frozen = command.kind() == Kind.FROZEN;
            case CREDIT_LIMIT_SET -> creditLimit = command.amount();
            case GRANTED, GRANT_EXTENDED -> {
                note(command.term("starts_at"), time -> starts.put(id, millis(time)));
                note(command.term("expires_at"), time -> ends.put(id, millis(time)));
                note(command.term("applies_to"), filter -> restrictions.put(id, filter));
            }
            case ALLOWANCE_STARTED ->
                note(command.term("applies_to"), filter -> restrictions.put(Allowances.PREFIX + id, filter));
            case LIMIT_SET -> limits.set(command);
            case LIMIT_REMOVED -> limits.remove(id);
            default -> note(command.term("labels"), labels -> labelsByJob.put(id, labels));
        }
    }

    void enter(Row row) {
        JsonNode labels = MissingNode.getInstance();
        if (row.event().has("op")) {
            labels = labelsByJob.getOrDefault(row.operation(), labels);
            verdict.require(labels.equals(row.labels()), Promise.LABELS_ARE_KEPT, row);
            limits.enter(row, labels);
        }
        for (Row.Posting posting : row.postings()) {
            check(posting, labels, row);
        }
    }

    private void check(Row.Posting posting, JsonNode labels, Row row) {
        String grant = posting.grant();
        boolean started = row.millis() >= starts.getOrDefault(grant, 0L);
        boolean ended = row.millis() >= ends.getOrDefault(grant, Long.MAX_VALUE);
        JsonNode restriction = restrictions.get(
                grant.startsWith(Allowances.PREFIX) ? grant.substring(0, grant.lastIndexOf('.')) : grant);
        switch (posting.move()) {
            case "hold", "charge" -> {
                verdict.require(!frozen, Promise.FROZEN_DRAWS_NOTHING, row);
                verdict.require(started && !ended, Promise.GRANTS_KEEP_THEIR_TIMES, row);
                verdict.require(restriction == null || matches(restriction, labels), Promise.RESTRICTIONS_HOLD, row);
            }
            case "repay" ->
                verdict.require(restriction == null || posting.amount() == 0, Promise.RESTRICTIONS_HOLD, row);
            case "borrow" -> verdict.require(expectedBalance.debt() <= creditLimit, Promise.DEBT_WITHIN_THE_LIMIT, row);
            case "expire" -> verdict.require(ended || grant.startsWith("_"), Promise.GRANTS_KEEP_THEIR_TIMES, row);
            default -> {}
        }
    }

    /** The timer must have started and ended every grant whose time has come. */
    void finish(String account, long now) {
        starts.forEach((grant, time) -> verdict.require(
                time > now || expectedBalance.scheduled(grant) == 0,
                Promise.GRANTS_KEEP_THEIR_TIMES,
                account + " " + grant));
        ends.forEach((grant, time) -> verdict.require(
                time > now || expectedBalance.free(grant) == 0,
                Promise.GRANTS_KEEP_THEIR_TIMES,
                account + " " + grant));
    }

    /** Whether the labels have, for each key of the filter, one of its values. */
    static boolean matches(JsonNode filter, JsonNode labels) {
        return filter.properties().stream()
                .allMatch(each -> each.getValue().valueStream().anyMatch(labels.path(each.getKey())::equals));
    }

    static long millis(JsonNode time) {
        return Instant.parse(time.stringValue()).toEpochMilli();
    }

    private static void note(JsonNode term, Consumer<JsonNode> keep) {
        if (!term.isMissingNode()) {
            keep.accept(term);
        }
    }
}
