package creditledger.command.writer;

import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.revoke;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChargeBackGrant;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.ExtendGrant;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.FreezeAccount;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SetCreditLimit;
import creditledger.api.value.Balance;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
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
        long amount;
        long claim;
        long borrowed;
        long lost;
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
        boolean releasedByCaller;
        final List<Credit> held = new ArrayList<>();
        final List<Credit> spent = new ArrayList<>();
        final Set<String> approvals = new HashSet<>();
    }

    final List<Line> lines = new ArrayList<>();
    private final List<Pot> pots = new ArrayList<>();
    private final List<Credit> credits = new ArrayList<>();
    private final Map<String, Work> jobs = new HashMap<>();
    /** Borrowed credits belong to this, and to no grant. */
    private final Pot lender = new Pot();

    private final Deque<Credit> repaid = new ArrayDeque<>();
    private long granted;
    private long debt;

    private long creditLimit;
    private boolean frozen;
    private long captured;
    private long released;
    private long refunded;
    private long forfeited;
    private long shortfall;

    CreditModel() {
        lender.id = "_debt";
    }

    /** Returns the code of a refusal that leaves no entry, or else null. */
    String run(AccountCommand any, Instant now) {
        passTimeTo(now);
        if (!(any instanceof KeyedCommand command)) {
            return null;
        }
        String refusal = decide(command, now);
        repay();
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
                repay();
                return;
            }
        }
    }

    private void repay() {
        List<Credit> paying = own(debt);
        if (!paying.isEmpty()) {
            write("debt_repaid", "_debt", payDebt(paying));
        }
    }

    private List<Credit> payDebt(List<Credit> paying) {
        debt -= paying.size();
        repaid.addAll(paying);
        return move(paying, "spent");
    }

    private String decide(KeyedCommand command, Instant now) {
        String id = command.operationId();
        Pot pot = pots.stream().filter(p -> p.id.equals(id)).findFirst().orElse(null);
        Work job = jobs.get(id);
        if (command instanceof GrantCredits grant) {
            return pot != null ? "operation_exists" : grant(grant, now);
        }
        if (command instanceof FreezeAccount freeze) {
            frozen = freeze.frozen();
            return write(frozen ? "frozen" : "unfrozen", id, List.of());
        }
        if (command instanceof SetCreditLimit limit) {
            creditLimit = limit.amount();
            write("credit_limit_set", id, List.of(), creditLimit);
            return null;
        }
        if (command instanceof RevokeGrant revoke) {
            return pot == null ? "grant_not_found" : revoke(pot, revoke.amount(), now);
        }
        if (command instanceof ChargeBackGrant chargeback) {
            return pot == null ? "grant_not_found" : chargeBack(pot, chargeback.amount());
        }
        if (command instanceof ExtendGrant extend) {
            return pot == null ? "grant_not_found" : extend(pot, extend.expiresAt(), now);
        }
        boolean used = job != null && (job.billed || job.status.equals("held"));
        if (command instanceof AuthorizeCredits || command instanceof ChargeCredits) {
            return used ? "operation_exists" : open(command, now);
        }
        if (command instanceof ReportUsage usage && usage.charge() && !used) {
            return open(command, now);
        }
        if (job == null) {
            return "operation_not_found";
        }
        if (command instanceof RefundCredits refund) {
            return refund(job, refund, now);
        }
        Long named = ((KeyedCommand.OnHold) command).reservationSequence();
        boolean superseded = named != null && named != job.opened + 1;
        if (command instanceof ReportUsage usage) {
            return report(job, usage, superseded, now);
        }
        if (superseded) {
            return "reservation_superseded";
        }
        return job.status.equals("held") ? onHold(job, command, now) : "reservation_" + job.status;
    }

    private String report(Work job, ReportUsage usage, boolean superseded, Instant now) {
        String id = usage.operationId();
        boolean completed = usage.outcome() == Outcome.COMPLETED;
        if (job.status.equals("held") && completed) {
            return capture(id, usage.amount(), true, now);
        }
        if (job.status.equals("held") && usage.outcome() == Outcome.FAILED && !superseded) {
            return write("released", id, end(job, "released", now));
        }
        if (completed && !usage.charge() && !job.status.equals("captured") && !job.releasedByCaller) {
            return charge(job, id, usage.amount() == null ? job.held.size() : usage.amount());
        }
        return write("outcome", id, List.of());
    }

    private String charge(Work job, String id, long wanted) {
        List<Credit> drawn = draw(wanted);
        shortfall = wanted - drawn.size();
        job.status = "captured";
        job.billed = true;
        return write("charged", id, spend(job, drawn));
    }

    private String chargeBack(Pot pot, Long asked) {
        long left = Math.max(0, pot.amount - pot.lost - pot.claim);
        long amount = asked == null ? left : asked;
        if (amount > left) {
            return "chargeback_exceeds_grant";
        }
        List<Credit> taken =
                new ArrayList<>(move(free(pot).stream().limit(amount).toList(), "revoked"));
        while (taken.size() < amount) {
            taken.add(newCredit(pot, "revoked"));
            pot.lost++;
            pot.borrowed++;
            debt++;
        }
        return write("charged_back", pot.id, taken);
    }

    private String extend(Pot pot, Instant expiry, Instant now) {
        if (pot.revoked || expired(pot, now)) {
            return "grant_ended";
        }
        if (expiry != null && !expiry.isAfter(now)) {
            return "already_expired";
        }
        pot.expiry = expiry;
        return write("grant_extended", pot.id, List.of());
    }

    private Credit newCredit(Pot pot, String place) {
        Credit credit = new Credit();
        credit.pot = pot;
        credit.place = place;
        credits.add(credit);
        return credit;
    }

    private String grant(GrantCredits grant, Instant now) {
        if (grant.expiresAt() != null && !grant.expiresAt().isAfter(now)) {
            return "already_expired";
        }
        Pot pot = newPot(grant.operationId(), grant.priority(), grant.expiresAt());
        pot.amount = grant.amount();
        granted += pot.amount;
        List<Credit> made =
                Stream.generate(() -> newCredit(pot, "free")).limit(pot.amount).toList();
        payDebt(own(debt));
        return write("granted", pot.id, made);
    }

    private String revoke(Pot pot, Long amount, Instant now) {
        if (pot.revoked || (amount != null && expired(pot, now))) {
            return "grant_ended";
        }
        pot.revoked = amount == null;
        List<Credit> taken = free(pot).stream()
                .limit(amount == null ? Long.MAX_VALUE : amount)
                .toList();
        shortfall = amount == null ? 0 : amount - taken.size();
        pot.claim += shortfall;
        return write("revoked", pot.id, move(taken, "revoked"));
    }

    private String open(KeyedCommand command, Instant now) {
        boolean takesWhatItMay =
                command instanceof ReportUsage || (command instanceof ChargeCredits charge && charge.overage() != null);
        if (!takesWhatItMay && whyNot(command.requested()) != null) {
            return whyNot(command.requested());
        }
        Work job = new Work();
        job.opened = lines.size();
        jobs.put(command.operationId(), job);
        if (command instanceof AuthorizeCredits authorize) {
            job.deadline = now.plusSeconds(authorize.ttlSeconds());
            List<Credit> drawn = draw(command.requested());
            job.held.addAll(move(drawn, "held"));
            return write("reserved", command.operationId(), drawn);
        }
        return charge(job, command.operationId(), command.requested());
    }

    private String onHold(Work job, KeyedCommand command, Instant now) {
        String id = command.operationId();
        if (command instanceof ExtendReservation extend) {
            if (whyNot(extend.amount()) != null) {
                return whyNot(extend.amount());
            }
            List<Credit> drawn = draw(extend.amount());
            job.deadline = extend.ttlSeconds() == null ? job.deadline : now.plusSeconds(extend.ttlSeconds());
            job.held.addAll(move(drawn, "held"));
            return write("extended", id, drawn);
        }
        if (command instanceof CaptureCredits capture) {
            boolean tooMuch = capture.requested() > job.held.size() && capture.overage() == Overage.REFUSE;
            return tooMuch ? "capture_exceeds_reservation" : capture(id, capture.amount(), capture.finalCapture(), now);
        }
        job.releasedByCaller = true;
        return write("released", id, end(job, "released", now));
    }

    private String capture(String id, Long amount, boolean last, Instant now) {
        Work job = jobs.get(id);
        long wanted = amount == null ? job.held.size() : amount;
        List<Credit> taken = Stream.concat(job.held.stream(), draw(Math.max(0, wanted - job.held.size())).stream())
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
        while (back.size() < amount) {
            back.add(giveBack(job.spent.remove(job.spent.size() - 1), now, true));
        }
        refunded += amount;
        return write("refunded", refund.operationId(), back);
    }

    private List<Credit> end(Work job, String status, Instant time) {
        job.status = status;
        List<Credit> asHeld =
                job.held.stream().map(credit -> newCredit(credit.pot, "gone")).toList();
        job.held.forEach(credit -> giveBack(credit, time, false));
        released += job.held.size();
        return asHeld;
    }

    /** Returns the credit that arrives, which is another if this one was borrowed and its debt has been repaid. */
    private Credit giveBack(Credit credit, Instant time, boolean refund) {
        Pot pot = credit.pot;
        if (pot.equals(lender) || pot.borrowed > 0) {
            pot.borrowed--;
            credit.place = "gone";
            if (debt == 0) {
                return giveBack(repaid.removeLast(), time, refund);
            }
            debt--;
        } else if (pot.claim > 0 || pot.revoked || (!refund && expired(pot, time))) {
            move(List.of(credit), pot.claim > 0 || pot.revoked ? "revoked" : "expired");
            pot.claim = Math.max(0, pot.claim - 1);
            forfeited++;
        } else {
            credit.place = "free";
            if (expired(pot, time)) {
                String id = "_refund." + (lines.size() + 1);
                Pot last = pots.get(pots.size() - 1);
                credit.pot = last.id.equals(id) ? last : newPot(id, 50, time.plus(Duration.ofDays(30)));
                credit.pot.amount++;
            }
        }
        return credit;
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

    private String whyNot(long amount) {
        if (frozen && amount > 0) {
            return "account_frozen";
        }
        return amount > in("free").count() + Math.max(0, creditLimit - debt) ? "insufficient_credits" : null;
    }

    private List<Credit> draw(long amount) {
        List<Credit> drawn = new ArrayList<>(own(frozen ? 0 : amount));
        for (; !frozen && drawn.size() < amount && debt < creditLimit; debt++) {
            drawn.add(newCredit(lender, "gone"));
        }
        return drawn;
    }

    private List<Credit> own(long amount) {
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
        for (Credit credit : moved) {
            credit.place = place;
            credit.pot.lost += place.equals("expired") || place.equals("revoked") ? 1 : 0;
        }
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
                granted,
                captured,
                released,
                refunded,
                in("expired").count(),
                in("revoked").count(),
                0,
                debt,
                0,
                0,
                creditLimit,
                frozen,
                0,
                0);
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
