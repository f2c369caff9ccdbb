package creditledger.system.faults.check;

import creditledger.system.faults.check.Violation.Promise;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One account worked out again from its postings alone. It knows the moves that the clients' commands can cause. */
final class Books {
    private static final Set<String> ENDS = Set.of("captured", "released", "reservation_expired");

    private final BiConsumer<Promise, Object> broken;
    private final Map<String, Job> jobs = new HashMap<>();
    private final Map<String, long[]> freeAndHeldByGrant = new HashMap<>();
    private final Map<String, Long> moved = new HashMap<>();
    private final Set<String> approvals = new HashSet<>();

    private static final class Job {
        String status = "held";
        long deadline;
        long held;
        long captured;
        long refunded;
    }

    Books(BiConsumer<Promise, Object> broken) {
        this.broken = broken;
    }

    void enter(Row row) {
        require(
                !row.type().equals("granted") || !freeAndHeldByGrant.containsKey(row.operation()),
                Promise.GRANTED_ONCE,
                row);
        row.postings().forEach(posting -> post(posting, row));
        List<Long> stored = IntStream.range(0, totals().size())
                .mapToObj(i -> row.payload().get("balance").path(i).asLong(0))
                .toList();
        require(stored.equals(totals()), Promise.BALANCE_IS_THE_SUM, row);
        switch (row.type()) {
            case "reserved", "charged" -> open(row);
            case "granted", "declined" -> {}
            default -> carryOn(jobs.computeIfAbsent(row.operation(), unopened -> new Job()), row);
        }
    }

    private void post(Row.Posting posting, Row row) {
        moved.merge(posting.move(), posting.amount(), Long::sum);
        long[] grant = freeAndHeldByGrant.computeIfAbsent(posting.grant(), id -> new long[2]);
        grant[0] += posting.amount()
                * switch (posting.move()) {
                    case "grant", "release", "refund" -> 1;
                    case "hold", "charge" -> -1;
                    case "capture" -> 0;
                    default -> throw new IllegalStateException("No client caused " + row);
                };
        grant[1] += posting.amount()
                * switch (posting.move()) {
                    case "hold" -> 1;
                    case "capture", "release" -> -1;
                    default -> 0;
                };
        require(grant[0] >= 0 && grant[1] >= 0, Promise.NO_OVERSPEND, row);
    }

    private void open(Row row) {
        Job job = new Job();
        Job earlier = jobs.put(row.operation(), job);
        require(earlier == null || (!earlier.status.equals("held") && earlier.captured == 0), Promise.BILLED_ONCE, row);
        if (row.type().equals("charged")) {
            job.status = "captured";
            job.captured = row.moved("charge");
        } else {
            job.held = row.moved("hold");
            job.deadline = row.deadline();
        }
    }

    private void carryOn(Job job, Row row) {
        if (row.type().equals("refunded")) {
            job.refunded += row.moved("refund");
            boolean newApproval =
                    approvals.add(row.operation() + " " + row.event().at("/approval/id"));
            require(newApproval && job.refunded <= job.captured, Promise.REFUNDED_ONCE, row);
            return;
        }
        boolean expiry = row.type().equals("reservation_expired");
        require(job.status.equals("held"), Promise.HOLD_ENDS_ONCE, row);
        require(expiry == (row.millis() >= job.deadline), Promise.TIMES_ARE_TRUE, row);
        job.deadline = row.deadline();
        if (ENDS.contains(row.type())) {
            require(row.moved("capture") + row.moved("release") == job.held, Promise.HOLD_ENDS_ONCE, row);
            job.captured += row.moved("capture");
            job.held = 0;
            job.status = expiry ? "expired" : row.type();
        }
    }

    void requireNoOpenHold(String account) {
        jobs.forEach((id, job) -> require(!job.status.equals("held"), Promise.HOLD_ENDS_ONCE, account + " " + id));
    }

    /** Available, reserved, granted, captured, released, refunded, expired and revoked. */
    List<Long> totals() {
        long captured = sum("capture") + sum("charge");
        long reserved = sum("hold") - sum("capture") - sum("release");
        long available = sum("grant") + sum("refund") - captured - reserved;
        return List.of(available, reserved, sum("grant"), captured, sum("release"), sum("refund"), 0L, 0L);
    }

    /** Each as its id, status, held, captured and refunded. */
    Stream<String> operations() {
        return jobs.entrySet().stream().map(each -> {
            Job job = each.getValue();
            return each.getKey() + " " + job.status + " " + job.held + " " + job.captured + " " + job.refunded;
        });
    }

    /** Each as its id, remaining and held. */
    Stream<String> grants() {
        return freeAndHeldByGrant.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue()[0] + " " + each.getValue()[1]);
    }

    private long sum(String move) {
        return moved.getOrDefault(move, 0L);
    }

    private void require(boolean kept, Promise promise, Object where) {
        if (!kept) {
            broken.accept(promise, where);
        }
    }
}
