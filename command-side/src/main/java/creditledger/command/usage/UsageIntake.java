package creditledger.command.usage;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.refusal.RefusedException;
import creditledger.command.region.Gate;
import creditledger.command.usage.ParkedEvents.Obstacle;
import creditledger.command.usage.UsageResult.UsageStatus;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Applies, parks or rejects usage events, from wherever they come. */
@Component
final class UsageIntake {
    private final Commands commands;
    private final ParkedEvents parked;
    private final Unparking unparking;
    private final Gate gate;

    UsageIntake(Commands commands, ParkedEvents parked, Unparking unparking, Gate gate) {
        this.gate = gate;
        this.commands = commands;
        this.parked = parked;
        this.unparking = unparking;
    }

    /** Returns a result for each, in order, once all are durable. If it throws, all must be sent again. */
    List<UsageResult> accept(Caller sender, List<Supplier<Envelope>> arrivals) {
        Map<Probe, UsageEvent> firsts = new LinkedHashMap<>();
        List<Function<Map<Probe, UsageResult>, UsageResult>> answers = new ArrayList<>();
        for (Supplier<Envelope> arrival : arrivals) {
            Envelope envelope = null;
            try {
                envelope = arrival.get();
                UsageEvent event = envelope.open(sender);
                Probe key = event.key();
                boolean first = firsts.putIfAbsent(key, event) == null;
                answers.add(results ->
                        first ? requireNonNull(results.get(key)) : UsageResult.of(event, UsageStatus.DUPLICATE));
            } catch (RefusedException refused) {
                UsageResult rejection =
                        UsageResult.rejected(envelope == null ? null : envelope.id(), refused.problem());
                answers.add(results -> rejection);
            }
        }
        Map<Probe, UsageResult> results = rejectThoseForOtherCells(List.copyOf(firsts.values()));
        firsts.keySet().removeAll(results.keySet());
        results.putAll(settle(List.copyOf(firsts.values())));
        return answers.stream().map(answer -> answer.apply(results)).toList();
    }

    /** Before any is parked, where it would wait for an operation that can never appear. */
    private Map<Probe, UsageResult> rejectThoseForOtherCells(List<UsageEvent> events) {
        Map<Probe, UsageResult> rejections = new HashMap<>();
        gate.refusals(events.stream().map(UsageEvent::command).toList()).forEach((index, problem) -> {
            if (problem.code().temporary()) {
                throw UsageResult.sendAgain(new Decision.Refused(problem));
            }
            rejections.put(
                    events.get(index).key(),
                    UsageResult.rejected(events.get(index).id(), problem));
        });
        return rejections;
    }

    /**
     * Whether an operation exists is asked first, and once. Left to the account, it could appear between two of its
     * events, and the second would overtake the first.
     */
    private Map<Probe, UsageResult> settle(List<UsageEvent> events) {
        List<Obstacle> obstacles = parked.obstaclesTo(events);
        Map<Probe, UsageResult> results = new HashMap<>();
        List<UsageEvent> notReady = select(events, obstacles, EnumSet.of(Obstacle.EARLY, Obstacle.REPEAT));
        Set<Probe> kept = parked.park(select(events, obstacles, EnumSet.of(Obstacle.EARLY)));
        for (UsageEvent event : notReady) {
            UsageStatus status = kept.contains(event.key()) ? UsageStatus.PARKED : UsageStatus.DUPLICATE;
            results.put(event.key(), UsageResult.of(event, status));
        }
        unparking.applyThoseAheadOf(select(events, obstacles, EnumSet.of(Obstacle.BEHIND)));
        List<UsageEvent> ready = select(events, obstacles, EnumSet.of(Obstacle.NONE, Obstacle.BEHIND));
        List<Decision> decisions =
                commands.decideAll(ready.stream().map(UsageEvent::command).toList());
        for (int i = 0; i < ready.size(); i++) {
            results.put(ready.get(i).key(), UsageResult.of(ready.get(i), decisions.get(i)));
        }
        return results;
    }

    private static List<UsageEvent> select(List<UsageEvent> events, List<Obstacle> obstacles, Set<Obstacle> wanted) {
        return IntStream.range(0, events.size())
                .filter(i -> wanted.contains(obstacles.get(i)))
                .mapToObj(events::get)
                .toList();
    }
}
