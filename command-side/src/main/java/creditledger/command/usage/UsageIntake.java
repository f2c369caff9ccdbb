package creditledger.command.usage;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.command.Answers;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.Gate;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Tally;
import creditledger.command.usage.ParkedEvents.Obstacle;
import creditledger.command.usage.UsageResult.UsageStatus;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Applies, parks or rejects usage events, from wherever they come. */
@Component
public final class UsageIntake {

    private final Commands commands;
    private final ParkedEvents parked;
    private final Unparking unparking;
    private final Gate gate;

    UsageIntake(Commands commands, ParkedEvents parked, Unparking unparking, Gate gate) {
        this.commands = commands;
        this.parked = parked;
        this.unparking = unparking;
        this.gate = gate;
    }

    /** Returns a result for each, in order, once all are durable. If it throws, all must be sent again. */
    List<UsageResult> accept(Caller sender, List<Supplier<Envelope>> arrivals) {
        Answers<UsageEvent, UsageResult> results = new Answers<>();
        for (Supplier<Envelope> arrival : arrivals) {
            Envelope envelope = null;
            try {
                envelope = arrival.get();
                results.defer(envelope.open(sender));
            } catch (RefusedException refused) {
                results.add(UsageResult.rejected(envelope == null ? null : envelope.id(), refused.problem()));
            }
        }
        List<UsageResult> all = results.with(admit(results.deferred()));
        all.stream().map(UsageResult::code).filter(Objects::nonNull).forEach(rejections()::add);
        return all;
    }

    /** How many events this node has rejected, by code. */
    public Tally<Refusal> rejections() {
        return unparking.rejections();
    }

    /**
     * An event for another cell must not be parked, where it would wait for an operation that can never appear. One whose
     * home is undecided is parked as due, so it is tried until that is decided.
     */
    private List<UsageResult> admit(List<UsageEvent> events) {
        Map<Integer, Problem> refusals = gate.refusals(UsageEvent.commandsOf(events));
        Set<Probe> waiting = new HashSet<>(parked.park(
                refusals.entrySet().stream()
                        .filter(refused -> refused.getValue().code().temporary())
                        .map(refused -> events.get(refused.getKey()))
                        .toList(),
                /* due= */ true));
        Set<Probe> seen = new HashSet<>();
        Answers<UsageEvent, UsageResult> results = new Answers<>();
        for (int i = 0; i < events.size(); i++) {
            UsageEvent event = events.get(i);
            Problem refusal = refusals.get(i);
            if (refusal != null && refusal.code().temporary()) {
                results.add(UsageResult.of(
                        event, waiting.remove(event.key()) ? UsageStatus.PARKED : UsageStatus.DUPLICATE));
            } else if (refusal != null) {
                results.add(UsageResult.rejected(event.id(), refusal));
            } else if (seen.add(event.key())) {
                results.defer(event);
            } else {
                results.add(UsageResult.of(event, UsageStatus.DUPLICATE));
            }
        }
        return results.with(parkOrApply(results.deferred()));
    }

    private List<UsageResult> parkOrApply(List<UsageEvent> events) {
        var results = new IdentityHashMap<UsageEvent, UsageResult>();
        for (List<UsageEvent> left = events; !left.isEmpty(); ) {
            Plan plan = new Plan(left, parked.obstaclesTo(left));
            Set<Probe> kept = parked.park(plan.toPark, /* due= */ false);
            for (UsageEvent event : plan.toPark) {
                results.put(
                        event,
                        UsageResult.of(event, kept.contains(event.key()) ? UsageStatus.PARKED : UsageStatus.DUPLICATE));
            }
            plan.repeats.forEach(event -> results.put(event, UsageResult.of(event, UsageStatus.DUPLICATE)));
            unparking.applyThoseAheadOf(plan.behindParked);
            Iterator<Decision> decisions =
                    commands.decideAll(UsageEvent.commandsOf(plan.toApply)).iterator();
            plan.toApply.forEach(event -> results.put(event, UsageResult.of(event, decisions.next())));
            left = plan.afterCharge;
        }
        return events.stream().map(event -> requireNonNull(results.get(event))).toList();
    }

    /**
     * What to do with each event, by one look at whether its operation exists. Left to the account, the operation could
     * appear between two of its events, and the second would overtake the first.
     */
    private static final class Plan {
        final List<UsageEvent> repeats = new ArrayList<>();
        final List<UsageEvent> toPark = new ArrayList<>();
        final List<UsageEvent> toApply = new ArrayList<>();

        /** Those to apply whose operation still has parked events, which go first. */
        final List<UsageEvent> behindParked = new ArrayList<>();

        /** Those that follow a charge which is to open their operation. They are planned again once it is decided. */
        final List<UsageEvent> afterCharge = new ArrayList<>();

        private final Set<Probe> opening = new HashSet<>();

        Plan(List<UsageEvent> events, List<Obstacle> obstacles) {
            for (int i = 0; i < events.size(); i++) {
                UsageEvent event = events.get(i);
                switch (obstacles.get(i)) {
                    case NONE -> toApply.add(event);
                    case REPEAT -> repeats.add(event);
                    case EARLY -> addEarly(event);
                    case BEHIND -> {
                        behindParked.add(event);
                        toApply.add(event);
                    }
                }
            }
        }

        private void addEarly(UsageEvent event) {
            Probe operation = event.operation();
            if (opening.contains(operation)) {
                afterCharge.add(event);
            } else if (event.command().charge()) {
                opening.add(operation);
                toApply.add(event);
            } else {
                toPark.add(event);
            }
        }
    }
}
