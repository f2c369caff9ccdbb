package creditledger.command.usage;

import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Applies parked events once their operation exists. Any number of nodes may do so at once: all go in order of
 * arrival, and an event's key lets it take effect only once.
 */
@Component
final class Unparking {
    private final Commands commands;
    private final ParkedEvents parked;

    Unparking(Commands commands, ParkedEvents parked) {

        this.commands = commands;
        this.parked = parked;
    }

    @Scheduled(fixedDelay = 500)
    void applyDue() {
        boolean more = true;
        while (more) {
            more = parked.sweep();
            Set<String> busy = new HashSet<>();
            for (var due = parked.due(busy); !due.isEmpty(); due = parked.due(busy)) {
                busy.addAll(apply(due).keySet());
            }
        }
    }

    /** Applies the parked events of the same operations as these, which must exist. Throws if any stays parked. */
    void applyThoseAheadOf(List<UsageEvent> events) {
        if (events.isEmpty()) {
            return;
        }
        for (var ahead = parked.aheadOf(events); !ahead.isEmpty(); ahead = parked.aheadOf(events)) {
            apply(ahead).values().stream().findFirst().ifPresent(cause -> {
                throw UsageResult.sendAgain(cause);
            });
        }
    }

    /** Returns the accounts whose events were not decided, and so stay parked. */
    private Map<String, Refusal> apply(List<UsageEvent> events) {
        List<Decision> decisions = commands.decideAll(UsageEvent.commandsOf(events));
        Map<String, Refusal> undecided = new HashMap<>();
        List<UsageEvent> decided = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            Refusal cause = UsageResult.whyUndecided(decisions.get(i));
            if (cause == null) {
                decided.add(events.get(i));
            } else {
                undecided.put(events.get(i).command().account(), cause);
            }
        }
        parked.remove(decided);
        return undecided;
    }
}
