package creditledger.system.faults.check;

import creditledger.system.faults.check.Violation.Promise;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One account's jobs, each followed from its opening to its last refund. */
final class Jobs {
    private final Verdict verdict;
    private final Map<String, Job> jobs = new HashMap<>();
    private final Set<String> approvals = new HashSet<>();

    private static final class Job {
        String status = "held";
        long deadline;
        long held;
        long captured;
        long refunded;
    }

    Jobs(Verdict verdict) {
        this.verdict = verdict;
    }

    void enter(Row row) {
        switch (row.type()) {
            case "reserved", "charged" -> open(row);
            case "refunded" -> refund(jobOf(row), row);
            case "extended", "captured", "released", "reservation_expired" -> carryOn(jobOf(row), row);
            default -> {}
        }
    }

    private Job jobOf(Row row) {
        return jobs.computeIfAbsent(row.operation(), unopened -> new Job());
    }

    /** A charge that could take nothing uses up the id too. */
    private void open(Row row) {
        Job job = new Job();
        Job earlier = jobs.put(row.operation(), job);
        verdict.require(
                earlier == null || earlier.status.equals("released") || earlier.status.equals("expired"),
                Promise.BILLED_ONCE,
                row);
        if (row.type().equals("charged")) {
            job.status = "captured";
            job.captured = row.moved("charge");
        } else {
            job.held = row.moved("hold");
            job.deadline = row.deadline();
        }
    }

    private void refund(Job job, Row row) {
        job.refunded += row.moved("refund");
        boolean newApproval = approvals.add(row.operation() + " " + row.event().at("/approval/id"));
        verdict.require(newApproval && job.refunded <= job.captured, Promise.REFUNDED_ONCE, row);
    }

    private void carryOn(Job job, Row row) {
        boolean expiry = row.type().equals("reservation_expired");
        verdict.require(job.status.equals("held"), Promise.HOLD_ENDS_ONCE, row);
        verdict.require(expiry == (row.millis() >= job.deadline), Promise.TIMES_ARE_TRUE, row);
        job.deadline = row.deadline();
        if (!row.type().equals("extended")) {
            verdict.require(row.moved("capture") + row.moved("release") == job.held, Promise.HOLD_ENDS_ONCE, row);
            job.captured += row.moved("capture") + row.moved("charge");
            job.held = 0;
            job.status = expiry ? "expired" : row.type();
        }
    }

    boolean has(String id) {
        return jobs.containsKey(id);
    }

    void requireNoOpenHold(String account) {
        jobs.forEach(
                (id, job) -> verdict.require(!job.status.equals("held"), Promise.HOLD_ENDS_ONCE, account + " " + id));
    }

    /** Each as its id, status, held, captured and refunded. */
    Stream<String> rows() {
        return jobs.entrySet().stream().map(each -> {
            Job job = each.getValue();
            return each.getKey() + " " + job.status + " " + job.held + " " + job.captured + " " + job.refunded;
        });
    }
}
