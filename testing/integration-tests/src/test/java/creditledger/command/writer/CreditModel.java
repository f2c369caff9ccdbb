package creditledger.command.writer;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChangeAllowance;
import creditledger.api.command.ChargeBackGrant;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.ExtendGrant;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.FreezeAccount;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.RemoveLimit;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.command.SetCreditLimit;
import creditledger.api.command.SetLimit;
import creditledger.api.command.StartAllowance;
import creditledger.api.refusal.LimitReached;
import creditledger.api.value.Balance;
import creditledger.api.value.LabelFilter;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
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
            NextExpiry nextExpiry,
            Map<String, String> labels,
            Long drawable,
            LimitReached limit) {}

    /** Something that will happen by itself. */
    record Due(Instant at, Runnable happen) {}

    static final class Pot {
        String id;
        int age;
        int priority;
        Instant start;
        LabelFilter restriction;
        AllowanceModel.Plan plan;
        Instant expiry;
        boolean revoked;
        long amount;
        long claim;
        long borrowed;
        long lost;
    }

    static final class Credit {
        Pot pot;
        String place;
        boolean heldOver;
    }

    private static final class Work {
        String status = "held";
        Map<String, String> labels;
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

    /** Those that are free, held or scheduled. */
    private final Set<Credit> credits = new LinkedHashSet<>();

    private final AllowanceModel allowances = new AllowanceModel(this);
    private final LimitModel limits = new LimitModel();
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
    private long expired;
    private long revoked;

    // For the line that is written next.
    private long forfeited;
    private long shortfall;
    private Map<String, String> labels = Map.of();
    private Long drawable;
    private LimitReached reached;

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
        if (refusal != null && !refusal.endsWith("not_found") && !refusal.equals("invalid_request")) {
            write(refusal, command.operationId(), List.of(), command.requested());
            refusal = null;
        }
        labels = Map.of();
        passTimeTo(now);
        return refusal;
    }

    private void passTimeTo(Instant now) {
        repay();
        for (Due next = nextDue(); next != null && !next.at().isAfter(now); next = nextDue()) {
            next.happen().run();
            repay();
        }
    }

    /** At one instant: allowances, then grants that expire, grants that start, and holds. */
    Due nextDue() {
        Stream<Due> expiries = potsWith("free")
                .filter(pot -> pot.expiry != null)
                .map(pot ->
                        new Due(pot.expiry, () -> write("grant_expired", pot.id, move(in("free", pot), "expired"))));
        Stream<Due> starts =
                potsWith("scheduled").filter(pot -> pot.plan == null).map(pot -> new Due(pot.start, () -> start(pot)));
        Stream<Due> holds = jobs.entrySet().stream()
                .filter(job -> job.getValue().status.equals("held"))
                .sorted(Comparator.comparing(job -> job.getValue().opened))
                .map(job -> new Due(job.getValue().deadline, () -> expire(job.getKey(), job.getValue())));
        return Stream.of(allowances.due(), expiries, starts, holds)
                .flatMap(some -> some)
                .min(Comparator.comparing(Due::at))
                .orElse(null);
    }

    private void expire(String id, Work job) {
        labels = job.labels;
        write("reservation_expired", id, end(job, "expired", job.deadline));
    }

    void start(Pot pot) {
        write("grant_started", pot.id, move(in("scheduled", pot), "free"));
    }

    List<String> liveAllowances() {
        return allowances.liveIds();
    }

    /** The id of an operation, however old, that has spent from the most grants. */
    String widestSpender() {
        return jobs.entrySet().stream()
                .max(Comparator.<Map.Entry<String, Work>>comparingLong(job -> job.getValue().spent.stream()
                                .map(credit -> credit.pot)
                                .distinct()
                                .count())
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse("none");
    }

    /** The id of a hold that was open at a renewal. */
    Optional<String> heldOver() {
        return jobs.keySet().stream()
                .filter(id -> jobs.get(id).held.stream().anyMatch(credit -> credit.heldOver))
                .min(Comparator.naturalOrder());
    }

    /** The id of a grant that has credits, or of one of the latest. */
    String someGrant(Random random) {
        List<Pot> some = Stream.concat(
                        credits.stream().map(credit -> credit.pot),
                        pots.stream().skip(Math.max(0, pots.size() - 3)))
                .filter(pot -> !pot.equals(lender))
                .distinct()
                .toList();
        return some.isEmpty() ? "none" : some.get(random.nextInt(some.size())).id;
    }

    private void repay() {
        List<Credit> paying = own(Map.of(), debt);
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
        if (command instanceof StartAllowance
                || command instanceof ChangeAllowance
                || command instanceof EndAllowance) {
            return allowances.decide(command, now);
        }
        if (command instanceof SetLimit limit) {
            limits.set(limit);
            write("limit_set", id, List.of(), limit.amount());
            return null;
        }
        if (command instanceof RemoveLimit) {
            return limits.remove(id) ? write("limit_removed", id, List.of()) : "limit_not_found";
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
        if (command instanceof KeyedCommand.Labelled opening) {
            labels = opening.labels();
        }
        if (command instanceof AuthorizeCredits || command instanceof ChargeCredits) {
            return used ? "operation_exists" : open(command, now);
        }
        if (command instanceof ReportUsage usage && usage.charge() && !used) {
            return open(command, now);
        }
        if (job == null) {
            return "operation_not_found";
        }
        labels = job.labels;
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
            return charge(job, id, usage.amount() == null ? job.held.size() : usage.amount(), now);
        }
        return write("outcome", id, List.of());
    }

    private String charge(Work job, String id, long wanted, Instant now) {
        List<Credit> drawn = draw(wanted, now);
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
        List<Credit> taken = new ArrayList<>(move(untouched(pot).limit(amount).toList(), "revoked"));
        while (taken.size() < amount) {
            taken.add(newCredit(pot, "revoked"));
            pot.borrowed++;
            debt++;
        }
        return write("charged_back", pot.id, taken);
    }

    private String extend(Pot pot, Instant expiry, Instant now) {
        if (pot.plan != null) {
            return "invalid_request";
        }
        if (pot.revoked || expired(pot, now)) {
            return "grant_ended";
        }
        if (neverServes(pot.start, expiry, now)) {
            return "already_expired";
        }
        pot.expiry = expiry;
        return write("grant_extended", pot.id, List.of());
    }

    private Credit newCredit(Pot pot, String place) {
        Credit credit = new Credit();
        credit.pot = pot;
        move(List.of(credit), place);
        return credit;
    }

    private String grant(GrantCredits grant, Instant now) {
        if (neverServes(grant.startsAt(), grant.expiresAt(), now)) {
            return "already_expired";
        }
        Pot pot = newPot(grant.operationId(), grant.priority(), grant.expiresAt(), grant.appliesTo());
        pot.start = grant.startsAt();
        return grant(pot, grant.amount(), pot.start != null && pot.start.isAfter(now) ? "scheduled" : "free");
    }

    private static boolean neverServes(Instant start, Instant expiry, Instant now) {
        return expiry != null && (!expiry.isAfter(now) || (start != null && !expiry.isAfter(start)));
    }

    String grant(Pot pot, long amount, String place) {
        List<Credit> made = fill(pot, amount, place);
        payDebt(own(Map.of(), debt));
        return write("granted", pot.id, made);
    }

    List<Credit> fill(Pot pot, long amount, String place) {
        pot.amount = amount;
        granted += amount;
        return Stream.generate(() -> newCredit(pot, place)).limit(amount).toList();
    }

    String revoke(Pot pot, Long amount, Instant now) {
        if (pot.revoked || (amount != null && expired(pot, now))) {
            return "grant_ended";
        }
        pot.revoked = amount == null;
        List<Credit> taken =
                untouched(pot).limit(amount == null ? Long.MAX_VALUE : amount).toList();
        shortfall = amount == null ? 0 : amount - taken.size();
        pot.claim += shortfall;
        return write("revoked", pot.id, move(taken, "revoked"));
    }

    private String open(KeyedCommand command, Instant now) {
        boolean takesWhatItMay =
                command instanceof ReportUsage || (command instanceof ChargeCredits charge && charge.overage() != null);
        if (!takesWhatItMay && whyNot(command.requested(), now) != null) {
            return whyNot(command.requested(), now);
        }
        Work job = new Work();
        job.opened = lines.size();
        job.labels = labels;
        jobs.put(command.operationId(), job);
        if (command instanceof AuthorizeCredits authorize) {
            job.deadline = now.plusSeconds(authorize.ttlSeconds());
            List<Credit> drawn = draw(command.requested(), now);
            job.held.addAll(move(drawn, "held"));
            return write("reserved", command.operationId(), drawn);
        }
        return charge(job, command.operationId(), command.requested(), now);
    }

    private String onHold(Work job, KeyedCommand command, Instant now) {
        String id = command.operationId();
        if (command instanceof ExtendReservation extend) {
            if (whyNot(extend.amount(), now) != null) {
                return whyNot(extend.amount(), now);
            }
            List<Credit> drawn = draw(extend.amount(), now);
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
        List<Credit> taken = Stream.concat(job.held.stream(), draw(Math.max(0, wanted - job.held.size()), now).stream())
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
        boolean heldOver = credit.heldOver;
        limits.uncount(credit);
        if (pot.equals(lender) || pot.borrowed > 0) {
            pot.borrowed--;
            move(List.of(credit), "gone");
            if (debt == 0) {
                return giveBack(repaid.removeLast(), time, refund);
            }
            debt--;
        } else if (pot.claim > 0 || pot.revoked || (!refund && expired(pot, time))) {
            move(List.of(credit), pot.claim > 0 || pot.revoked ? "revoked" : "expired");
            pot.claim = Math.max(0, pot.claim - 1);
            forfeited++;
        } else if (heldOver && pot.plan.room == 0) {
            move(List.of(credit), "expired");
            forfeited++;
        } else {
            move(List.of(credit), "free");
            if (heldOver) {
                pot.plan.room--;
            }
            if (expired(pot, time)) {
                credit.pot = reissueFor(pot.restriction, time);
                credit.pot.amount++;
            }
        }
        return credit;
    }

    private Pot reissueFor(LabelFilter restriction, Instant time) {
        String id = "_refund." + (lines.size() + 1);
        List<Pot> made =
                pots.stream().filter(pot -> (pot.id + ".").startsWith(id + ".")).toList();
        return made.stream()
                .filter(pot -> Objects.equals(pot.restriction, restriction))
                .findFirst()
                .orElseGet(() -> newPot(
                        made.isEmpty() ? id : id + "." + (made.size() + 1),
                        50,
                        time.plus(Duration.ofDays(30)),
                        restriction));
    }

    private List<Credit> spend(Work job, List<Credit> taken) {
        job.spent.addAll(move(taken, "spent"));
        job.billed |= !taken.isEmpty();
        captured += taken.size();
        return taken;
    }

    Pot newPot(String id, int priority, Instant expiry, LabelFilter restriction) {
        Pot pot = new Pot();
        pot.age = pots.size();
        pot.restriction = restriction;
        pot.id = id;
        pot.priority = priority;
        pot.expiry = expiry;
        pots.add(pot);
        return pot;
    }

    private String whyNot(long amount, Instant now) {
        if (frozen && amount > 0) {
            return "account_frozen";
        }
        long funds = own(labels, Long.MAX_VALUE).size() + Math.max(0, creditLimit - debt);
        long most = Math.min(funds, limits.remaining(labels, now));
        if (amount <= most) {
            return null;
        }
        drawable = most;
        reached = amount > funds ? null : limits.reached(labels, now);
        return amount > funds ? "insufficient_credits" : "limit_reached";
    }

    private List<Credit> draw(long wanted, Instant now) {
        long amount = frozen ? 0 : Math.min(wanted, limits.remaining(labels, now));
        List<Credit> drawn = new ArrayList<>(own(labels, amount));
        for (; drawn.size() < amount && debt < creditLimit; debt++) {
            drawn.add(newCredit(lender, "gone"));
        }
        limits.count(drawn, labels, now);
        return drawn;
    }

    private List<Credit> own(Map<String, String> ofOperation, long amount) {
        return in("free")
                .filter(credit -> LimitModel.picks(credit.pot.restriction, ofOperation))
                .sorted(Comparator.comparing(
                        credit -> credit.pot,
                        Comparator.<Pot>comparingInt(p -> p.priority)
                                .thenComparing(p -> p.restriction == null)
                                .thenComparing(p -> p.expiry, Comparator.nullsLast(Comparator.naturalOrder()))
                                .thenComparing(p -> p.age)))
                .limit(amount)
                .toList();
    }

    private Stream<Credit> untouched(Pot pot) {
        return Stream.concat(in("free", pot).stream(), in("scheduled", pot).stream());
    }

    private Stream<Pot> potsWith(String place) {
        return in(place).map(credit -> credit.pot).distinct().sorted(Comparator.comparing(pot -> pot.age));
    }

    List<Credit> in(String place, Pot pot) {
        return in(place).filter(credit -> credit.pot.equals(pot)).toList();
    }

    Stream<Credit> in(String place) {
        return credits.stream().filter(credit -> credit.place.equals(place));
    }

    private static boolean expired(Pot pot, Instant time) {
        return pot.expiry != null && !pot.expiry.isAfter(time);
    }

    List<Credit> move(List<Credit> moved, String place) {
        for (Credit credit : moved) {
            credit.place = place;
            credit.heldOver = false;
            credits.remove(credit);
            if (Set.of("free", "held", "scheduled").contains(place)) {
                credits.add(credit);
            }
            expired += place.equals("expired") ? 1 : 0;
            revoked += place.equals("revoked") ? 1 : 0;
            credit.pot.lost += place.equals("expired") || place.equals("revoked") ? 1 : 0;
        }
        return moved;
    }

    String write(String type, String id, List<Credit> moved) {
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
                expired,
                revoked,
                0,
                debt,
                0,
                0,
                creditLimit,
                frozen,
                in("scheduled").count(),
                in("free").filter(credit -> credit.pot.restriction != null).count());
        long delta = balance.available()
                - (lines.isEmpty() ? 0 : lines.get(lines.size() - 1).balance().available());
        List<Credit> carrying = allowances.wouldCarry();
        var soonest = in("free")
                .filter(credit -> credit.pot.expiry != null && !carrying.contains(credit))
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
                soonest == null ? null : new NextExpiry(soonest.getKey(), soonest.getValue()),
                labels,
                drawable,
                reached));
        labels = Map.of();
        drawable = null;
        reached = null;
        forfeited = 0;
        shortfall = 0;
    }
}
