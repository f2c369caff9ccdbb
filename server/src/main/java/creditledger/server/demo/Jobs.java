package creditledger.server.demo;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Approval;
import creditledger.api.value.Origin;
import creditledger.server.demo.Customer.Company;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A company's jobs. Most end well, some fail, a few lose their worker, and a few are refunded. */
final class Jobs {
    private static final Duration USUAL_HOLD = Duration.ofSeconds(AuthorizeCredits.DEFAULT_TTL_SECONDS);

    private final Company company;
    private final String account;
    private final Timeline timeline;
    private final Random random;
    private final Runnable onOutOfCredits;

    Jobs(Company company, Timeline timeline, Random random, Runnable onOutOfCredits) {
        this.company = company;
        this.account = company.account();
        this.timeline = timeline;
        this.random = random;
        this.onOutOfCredits = onOutOfCredits;
    }

    String newId(String kind) {
        return "%s-%08x".formatted(kind, random.nextInt());
    }

    void start() {
        String job = newId("job");
        long size = random.nextLong(company.jobSize() / 2, company.jobSize() * 3L / 2);
        if (random.nextInt(5) == 0) {
            spend(new ChargeCredits(account, backend(job, "Preview"), job, size / 3 + 1));
        } else if (hold(job, size, USUAL_HOLD, company.work())) {
            planEnd(job, size);
        }
    }

    /** Starts a job that is still running when the month ends, so the demo has open reservations. */
    void startLongJob() {
        String job = newId("job");
        if (hold(job, company.jobSize() * 4L, Duration.ofDays(3), company.work() + ", whole archive")) {
            timeline.after(Duration.ofMinutes(9), () -> capture(job, company.jobSize(), false));
        }
    }

    private boolean hold(String job, long size, Duration lifetime, String reason) {
        return spend(new AuthorizeCredits(account, backend(job, reason), job, size, (int) lifetime.toSeconds()));
    }

    private boolean spend(KeyedCommand.Labelled command) {
        Refusal decline = timeline.send(command.withLabels(labels()));
        if (decline == Refusal.INSUFFICIENT_CREDITS) {
            onOutOfCredits.run();
        }
        return decline == null;
    }

    /** In a team, the first member starts the most jobs and the last the fewest. */
    private Map<String, String> labels() {
        if (company.members() == 0) {
            return Map.of();
        }
        int member = 1 + Math.min(random.nextInt(company.members()), random.nextInt(company.members()));
        return Map.of("member", "member-" + member, "model", random.nextInt(3) == 0 ? "large" : "standard");
    }

    private void planEnd(String job, long size) {
        int fate = random.nextInt(100);
        Duration took = Duration.ofSeconds(random.nextInt(20, 600));
        if (fate < 2) {
            // The worker is lost, and the hold expires.
            return;
        }
        if (fate < 8) {
            timeline.after(
                    took, () -> timeline.send(new ReleaseReservation(account, backend(job, "The job failed"), job)));
        } else {
            timeline.after(took, () -> capture(job, random.nextLong(size / 2, size + 1), true));
        }
        if (fate >= 98) {
            timeline.after(Duration.ofHours(random.nextInt(3, 30)), () -> refund(job));
        }
    }

    private void capture(String job, long amount, boolean last) {
        timeline.send(new CaptureCredits(account, backend(job, null), job, amount, last, Overage.REFUSE));
    }

    private void refund(String job) {
        Approval approval = new Approval("ticket-" + random.nextInt(1_000, 10_000), "support-lead");
        Origin support = new Origin(job, "support", "The output was unusable", Map.of());
        timeline.send(new RefundCredits(account, support, job, null, approval));
    }

    private static Origin backend(String job, @Nullable String reason) {
        return new Origin(job, "web-backend", reason, Map.of());
    }
}
