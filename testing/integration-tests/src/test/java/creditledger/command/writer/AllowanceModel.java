package creditledger.command.writer;

import creditledger.api.command.ChangeAllowance;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.StartAllowance;
import creditledger.command.writer.CreditModel.Credit;
import creditledger.command.writer.CreditModel.Pot;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The part of {@link CreditModel} that knows allowances. */
final class AllowanceModel {
    final class Plan {
        private StartAllowance terms;
        private ZonedDateTime start;
        private long amount;
        private long cap;
        private long nextCap;
        private int granted;
        private int boundaries;
        private Instant periodEnd;
        private Instant end = Instant.MAX;
        private boolean over;
        private final List<Pot> pots = new ArrayList<>();
        long room;

        private boolean renews() {
            return periodEnd.isBefore(end);
        }

        private Instant due() {
            return renews() ? periodEnd : end;
        }

        /** The grants that end with this period, oldest first. */
        private List<Pot> current() {
            return pots.subList(0, granted).stream()
                    .filter(pot -> !pot.revoked && pot.expiry.equals(periodEnd))
                    .toList();
        }

        private Instant boundaryAfter(Instant time) {
            while (boundaries == 0 || !boundary(boundaries).isAfter(time)) {
                boundaries++;
            }
            return boundary(boundaries);
        }

        private Instant boundary(int n) {
            LocalDate day = switch (terms.every()) {
                case DAY -> start.toLocalDate().plusDays(n);
                case WEEK -> start.toLocalDate().plusDays(7L * n);
                case MONTH -> sameDayOf(YearMonth.from(start).plusMonths(n));
                case YEAR -> sameDayOf(YearMonth.from(start).plusYears(n));
            };
            return ZonedDateTime.of(day, start.toLocalTime(), start.getZone()).toInstant();
        }

        private LocalDate sameDayOf(YearMonth month) {
            return month.atDay(Math.min(start.getDayOfMonth(), month.lengthOfMonth()));
        }

        private Pot newPot(Instant from) {
            String id = "_allowance." + terms.operationId() + "." + (pots.size() + 1);
            Pot pot = ledger.newPot(id, terms.priority(), boundaryAfter(from), terms.appliesTo());
            pot.plan = this;
            pots.add(pot);
            return pot;
        }
    }

    private final CreditModel ledger;
    private final Map<String, Plan> plans = new LinkedHashMap<>();

    AllowanceModel(CreditModel ledger) {
        this.ledger = ledger;
    }

    String decide(KeyedCommand command, Instant now) {
        String id = command.operationId();
        Plan plan = plans.get(id);
        if (command instanceof StartAllowance start) {
            return plan != null ? "operation_exists" : start(start, now);
        }
        if (plan == null || plan.over) {
            return plan == null ? "allowance_not_found" : "allowance_ended";
        }
        if (command instanceof ChangeAllowance change) {
            if (plan.terms.periods() != null || !plan.renews()) {
                return plan.terms.periods() != null ? "invalid_request" : "allowance_ended";
            }
            plan.amount = change.amount() == null ? plan.amount : change.amount();
            plan.nextCap = change.rolloverCap() == null ? plan.nextCap : change.rolloverCap();
            return ledger.write("allowance_changed", id, List.of());
        }
        plan.end = ((EndAllowance) command).when() == EndAllowance.When.NOW || plan.granted == 0 ? now : plan.periodEnd;
        return ledger.write("allowance_ended", id, List.of());
    }

    private String start(StartAllowance terms, Instant now) {
        Plan plan = new Plan();
        Instant start = terms.startsAt() == null ? now : terms.startsAt();
        plan.terms = terms;
        plan.start = start.atZone(ZoneId.of(terms.timeZone()));
        plan.amount = terms.amount();
        plan.nextCap = terms.rolloverCap();
        plan.periodEnd = start.isAfter(now) ? start : now;
        List<Credit> sold = new ArrayList<>();
        if (terms.periods() != null) {
            if (!plan.boundary(1).isAfter(now)) {
                return "already_expired";
            }
            for (plan.end = start; plan.pots.size() < terms.periods(); ) {
                Pot pot = plan.newPot(plan.end);
                sold.addAll(ledger.fill(pot, plan.amount, "scheduled"));
                plan.end = pot.expiry;
            }
        }
        plans.put(terms.operationId(), plan);
        return ledger.write("allowance_started", terms.operationId(), sold);
    }

    Stream<CreditModel.Due> due() {
        return live().map(plan -> new CreditModel.Due(plan.due(), () -> {
            if (plan.renews()) {
                renew(plan);
            } else {
                end(plan);
            }
        }));
    }

    private void renew(Plan plan) {
        List<Pot> newestFirst = new ArrayList<>(plan.current());
        Collections.reverse(newestFirst);
        Pot next = plan.terms.periods() == null ? plan.newPot(plan.periodEnd) : plan.pots.get(plan.granted);
        plan.room = plan.cap;
        for (Pot pot : newestFirst) {
            List<Credit> lost = ledger.in("free", pot).stream().skip(plan.room).toList();
            if (!lost.isEmpty()) {
                ledger.write("grant_expired", pot.id, ledger.move(lost, "expired"));
            }
            List<Credit> carried = ledger.in("free", pot);
            List<Credit> held = ledger.in("held", pot);
            held.forEach(credit -> credit.heldOver = true);
            plan.room -= carried.size();
            if (carried.size() + held.size() > 0) {
                pot.expiry = next.expiry;
                ledger.write("grant_extended", pot.id, carried);
            }
        }
        plan.granted++;
        plan.periodEnd = next.expiry;
        plan.cap = plan.nextCap;
        if (plan.terms.periods() == null) {
            ledger.grant(next, plan.amount, "free");
        } else {
            ledger.start(next);
        }
    }

    private void end(Plan plan) {
        for (Pot pot : plan.current()) {
            if (pot.expiry.isAfter(plan.end) || !ledger.in("free", pot).isEmpty()) {
                pot.expiry = plan.end;
                ledger.write("grant_expired", pot.id, ledger.move(ledger.in("free", pot), "expired"));
            }
        }
        plan.pots.stream()
                .skip(plan.granted)
                .filter(pot -> !pot.revoked)
                .forEach(pot -> ledger.revoke(pot, null, plan.end));
        plan.over = true;
        ledger.write("allowance_expired", plan.terms.operationId(), List.of());
    }

    /** The free credits that would carry over if their period ended as things stand. */
    List<Credit> wouldCarry() {
        return live().filter(Plan::renews)
                .flatMap(plan -> ledger.in("free")
                        .filter(credit -> plan.equals(credit.pot.plan) && credit.pot.expiry.equals(plan.periodEnd))
                        .limit(plan.cap))
                .toList();
    }

    List<String> liveIds() {
        return live().map(plan -> plan.terms.operationId()).toList();
    }

    private Stream<Plan> live() {
        return plans.values().stream().filter(plan -> !plan.over);
    }
}
