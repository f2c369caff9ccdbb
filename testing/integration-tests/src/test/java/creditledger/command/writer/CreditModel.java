package creditledger.command.writer;

import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.revoke;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.value.Balance;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules written a second time, as plainly as possible and with none of the ledger's code: every credit is an
 * object that is in one place, and every question is answered by looking at all of them.
 */
final class CreditModel {
    /** What an entry must show. */
    record Line(
            String type,
            String id,
            long amount,
            long delta,
            long forfeited,
            long shortfall,
            Map<String, Long> byGrant,
            Balance balance,
            NextExpiry nextExpiry) {}

    private static final class Pot {
        String id;
        int priority;
        Instant expiry;
        boolean revoked;
    }

    private static final class Credit {
        Pot pot;
        String place = "free";
    }

    private static final class Work {
        String status = "held";
        Instant deadline;
        int opened;
        boolean billed;
        final List<Credit> held = new ArrayList<>();
        final List<Credit> spent = new ArrayList<>();
        final Set<String> approvals = new HashSet<>();
    }

    final List<Line> lines = new ArrayList<>();
    private final List<Pot> pots = new ArrayList<>();
    private final List<Credit> credits = new ArrayList<>();
    private final Map<String, Work> jobs = new HashMap<>();
    private long captured;
    private long released;
    private long refunded;
    private long forfeited;
    private long shortfall;

    /** Returns the code of a refusal that leaves no entry, or else null. */
    String run(AccountCommand any, Instant now) {
        passTimeTo(now);
        if (!(any instanceof KeyedCommand command)) {
            return null;
        }
        String refusal = decide(command, now);
        if (refusal == null || refusal.endsWith("not_found")) {
            return refusal;
        }
        write(refusal, command.operationId(), List.of(), command.requested());
        return null;
    }

    private void passTimeTo(Instant now) {
        while (true) {
            Pot pot = pots.stream()
                    .filter(p -> p.expiry != null && !free(p).isEmpty())
                    .min(Comparator.comparing(p -> p.expiry))
                    .orElse(null);
            var job = jobs.entrySet().stream()
                    .filter(j -> j.getValue().status.equals("held"))
                    .min(Comparator.<Map.Entry<String, Work>, Instant>comparing(j -> j.getValue().deadline)
                            .thenComparing(j -> j.getValue().opened))
                    .orElse(null);
            if (pot != null
                    && !pot.expiry.isAfter(now)
                    && (job == null || !pot.expiry.isAfter(job.getValue().deadline))) {
                write("grant_expired", pot.id, move(free(pot), "expired"));
            } else if (job != null && !job.getValue().deadline.isAfter(now)) {
                write("reservation_expired", job.getKey(), end(job.getValue(), "expired", job.getValue().deadline));
            } else {
                return;
            }
        }
    }

    private String decide(KeyedCommand command, Instant now) {
        String id = command.operationId();
        Pot pot = pots.stream().filter(p -> p.id.equals(id)).findFirst().orElse(null);
        Work job = jobs.get(id);
        if (command instanceof GrantCredits grant) {
            return pot != null ? "operation_exists" : grant(grant, now);
        }
        if (command instanceof RevokeGrant revoke) {
            return pot == null ? "grant_not_found" : revoke(pot, revoke.amount(), now);
        }
        if (command instanceof AuthorizeCredits || command instanceof ChargeCredits) {
            return job != null && (job.billed || job.status.equals("held")) ? "operation_exists" : open(command, now);
        }
        if (job == null) {
            return "operation_not_found";
        }
        if (command instanceof RefundCredits refund) {
            return refund(job, refund, now);
        }
        if (command instanceof ReportUsage usage
                && (usage.outcome() == Outcome.STARTED || !job.status.equals("held"))) {
            return write("outcome", id, List.of());
        }
        return job.status.equals("held") ? onHold(job, command, now) : "reservation_" + job.status;
    }

    private String grant(GrantCredits grant, Instant now) {
        if (grant.expiresAt() != null && !grant.expiresAt().isAfter(now)) {
            return "already_expired";
        }
        Pot pot = newPot(grant.operationId(), grant.priority(), grant.expiresAt());
        for (int i = 0; i < grant.amount(); i++) {
            Credit credit = new Credit();
            credit.pot = pot;
            credits.add(credit);
        }
        return write("granted", pot.id, free(pot));
    }

    private String revoke(Pot pot, Long amount, Instant now) {
        if (pot.revoked || expired(pot, now)) {
            return "grant_ended";
        }
        pot.revoked = amount == null;
        List<Credit> taken = free(pot).stream()
                .limit(amount == null ? Long.MAX_VALUE : amount)
                .toList();
        shortfall = amount == null ? 0 : amount - taken.size();
        return write("revoked", pot.id, move(taken, "revoked"));
    }

    private String open(KeyedCommand command, Instant now) {
        List<Credit> drawn = draw(command.requested());
        if (drawn.size() < command.requested()) {
            return "insufficient_credits";
        }
        Work job = new Work();
        job.opened = lines.size();
        jobs.put(command.operationId(), job);
        if (command instanceof AuthorizeCredits authorize) {
            job.deadline = now.plusSeconds(authorize.ttlSeconds());
            job.held.addAll(move(drawn, "held"));
            return write("reserved", command.operationId(), drawn);
        }
        job.status = "captured";
        return write("charged", command.operationId(), spend(job, drawn));
    }

    private String onHold(Work job, KeyedCommand command, Instant now) {
        String id = command.operationId();
        if (command instanceof ExtendReservation extend) {
            List<Credit> drawn = draw(extend.amount());
            if (drawn.size() < extend.amount()) {
                return "insufficient_credits";
            }
            job.deadline = extend.ttlSeconds() == null ? job.deadline : now.plusSeconds(extend.ttlSeconds());
            job.held.addAll(move(drawn, "held"));
            return write("extended", id, drawn);
        }
        if (command instanceof CaptureCredits capture) {
            boolean tooMuch = capture.requested() > job.held.size() && capture.overage() == Overage.REFUSE;
            return tooMuch ? "capture_exceeds_reservation" : capture(id, capture.amount(), capture.finalCapture(), now);
        }
        if (command instanceof ReportUsage usage && usage.outcome() == Outcome.COMPLETED) {
            return capture(id, usage.amount(), true, now);
        }
        return write("released", id, end(job, "released", now));
    }

    private String capture(String id, Long amount, boolean last, Instant now) {
        Work job = jobs.get(id);
        long wanted = amount == null ? job.held.size() : amount;
        List<Credit> taken = Stream.concat(job.held.stream(), draw(wanted).stream())
                .limit(wanted)
                .toList();
        job.held.removeAll(taken);
        spend(job, taken);
        shortfall = wanted - taken.size();
        if (last) {
            end(job, "captured", now);
        }
        return write("captured", id, taken);
    }

    private String refund(Work job, RefundCredits refund, Instant now) {
        long amount = refund.amount() == null ? job.spent.size() : refund.amount();
        if (job.approvals.contains(refund.approval().id())) {
            return "approval_already_used";
        }
        if (amount == 0 || amount > job.spent.size()) {
            return "refund_exceeds_capture";
        }
        job.approvals.add(refund.approval().id());
        List<Credit> back = new ArrayList<>();
        Pot reissue = null;
        while (back.size() < amount) {
            Credit credit = job.spent.remove(job.spent.size() - 1);
            if (!credit.pot.revoked && expired(credit.pot, now)) {
                reissue = reissue != null
                        ? reissue
                        : newPot("_refund." + (lines.size() + 1), 50, now.plus(Duration.ofDays(30)));
                credit.pot = reissue;
            }
            giveBack(credit, now);
            back.add(credit);
        }
        refunded += amount;
        return write("refunded", refund.operationId(), back);
    }

    private List<Credit> end(Work job, String status, Instant time) {
        job.status = status;
        job.held.forEach(credit -> giveBack(credit, time));
        released += job.held.size();
        return job.held;
    }

    private void giveBack(Credit credit, Instant time) {
        credit.place = credit.pot.revoked ? "revoked" : expired(credit.pot, time) ? "expired" : "free";
        forfeited += credit.place.equals("free") ? 0 : 1;
    }

    private List<Credit> spend(Work job, List<Credit> taken) {
        job.spent.addAll(move(taken, "spent"));
        job.billed |= !taken.isEmpty();
        captured += taken.size();
        return taken;
    }

    private Pot newPot(String id, int priority, Instant expiry) {
        Pot pot = new Pot();
        pot.id = id;
        pot.priority = priority;
        pot.expiry = expiry;
        pots.add(pot);
        return pot;
    }

    private List<Credit> draw(long amount) {
        return pots.stream()
                .sorted(Comparator.<Pot>comparingInt(p -> p.priority)
                        .thenComparing(p -> p.expiry, Comparator.nullsLast(Comparator.naturalOrder())))
                .flatMap(pot -> free(pot).stream())
                .limit(amount)
                .toList();
    }

    private List<Credit> free(Pot pot) {
        return in("free").filter(credit -> credit.pot.equals(pot)).toList();
    }

    private Stream<Credit> in(String place) {
        return credits.stream().filter(credit -> credit.place.equals(place));
    }

    private static boolean expired(Pot pot, Instant time) {
        return pot.expiry != null && !pot.expiry.isAfter(time);
    }

    private static List<Credit> move(List<Credit> moved, String place) {
        moved.forEach(credit -> credit.place = place);
        return moved;
    }

    private String write(String type, String id, List<Credit> moved) {
        write(type, id, moved, moved.size());
        return null;
    }

    private void write(String type, String id, List<Credit> moved, long amount) {
        var balance = new Balance(
                in("free").count(),
                in("held").count(),
                credits.size(),
                captured,
                released,
                refunded,
                in("expired").count(),
                in("revoked").count());
        long delta = balance.available()
                - (lines.isEmpty() ? 0 : lines.get(lines.size() - 1).balance().available());
        var soonest = in("free")
                .filter(credit -> credit.pot.expiry != null)
                .collect(Collectors.groupingBy(credit -> credit.pot.expiry, TreeMap::new, Collectors.counting()))
                .firstEntry();
        var byGrant = moved.stream().collect(Collectors.groupingBy(credit -> credit.pot.id, Collectors.counting()));
        lines.add(new Line(
                type,
                id,
                amount,
                delta,
                forfeited,
                shortfall,
                byGrant,
                balance,
                soonest == null ? null : new NextExpiry(soonest.getKey(), soonest.getValue())));
        forfeited = 0;
        shortfall = 0;
    }
}
