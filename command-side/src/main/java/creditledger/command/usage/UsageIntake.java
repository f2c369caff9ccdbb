package creditledger.command.usage;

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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Applies, parks or rejects usage events, from wherever they come. */
@Component
public final class UsageIntake {

    private final Tally<Refusal> rejections = new Tally<>(Refusal.class);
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
        all.stream().map(UsageResult::code).filter(Objects::nonNull).forEach(rejections::add);
        return all;
    }

    /** How many events this node has rejected, by code. */
    public Tally<Refusal> rejections() {
        return rejections;
    }

    /** An event for another cell must not be parked, where it would wait for an operation that can never appear. */
    private List<UsageResult> admit(List<UsageEvent> events) {
        Map<Integer, Problem> refusals = gate.refusals(UsageEvent.commandsOf(events));
        Set<Probe> seen = new HashSet<>();
        Answers<UsageEvent, UsageResult> results = new Answers<>();
        for (int i = 0; i < events.size(); i++) {
            UsageEvent event = events.get(i);
            Problem refusal = refusals.get(i);
            if (refusal != null && refusal.code().temporary()) {
                throw UsageResult.sendAgain(refusal.code());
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

    /**
     * Whether an operation exists is asked first, and once. Left to the account, it could appear between two of its
     * events, and the second would overtake the first.
     */
    private List<UsageResult> parkOrApply(List<UsageEvent> events) {
        List<Obstacle> obstacles = parked.obstaclesTo(events);
        Set<Probe> kept = parked.park(select(events, obstacles, Obstacle.EARLY));
        unparking.applyThoseAheadOf(select(events, obstacles, Obstacle.BEHIND));

        Answers<UsageEvent, UsageResult> results = new Answers<>();
        for (int i = 0; i < events.size(); i++) {
            UsageEvent event = events.get(i);
            switch (obstacles.get(i)) {
                case NONE, BEHIND -> results.defer(event);
                case EARLY, REPEAT ->
                    results.add(UsageResult.of(
                            event, kept.contains(event.key()) ? UsageStatus.PARKED : UsageStatus.DUPLICATE));
            }
        }
        return results.with(apply(results.deferred()));
    }

    private List<UsageResult> apply(List<UsageEvent> events) {
        List<Decision> decisions = commands.decideAll(UsageEvent.commandsOf(events));
        return IntStream.range(0, events.size())
                .mapToObj(i -> UsageResult.of(events.get(i), decisions.get(i)))
                .toList();
    }

    private static List<UsageEvent> select(List<UsageEvent> events, List<Obstacle> obstacles, Obstacle wanted) {
        return IntStream.range(0, events.size())
                .filter(i -> obstacles.get(i) == wanted)
                .mapToObj(events::get)
                .toList();
    }
}
