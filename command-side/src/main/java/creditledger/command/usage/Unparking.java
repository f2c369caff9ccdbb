package creditledger.command.usage;

import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Tally;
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
    private final Tally<Refusal> rejections = new Tally<>(Refusal.class);
    private final Commands commands;
    private final ParkedEvents parked;

    Unparking(Commands commands, ParkedEvents parked) {

        this.commands = commands;
        this.parked = parked;
    }

    /** Shared with the intake, because a parked event can turn out to be for another cell. */
    Tally<Refusal> rejections() {
        return rejections;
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
        List<UsageEvent> early = new ArrayList<>();
        List<UsageEvent> elsewhere = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            Refusal cause = UsageResult.whyUndecided(decisions.get(i));
            if (cause == null) {
                decided.add(events.get(i));
                continue;
            }
            undecided.put(events.get(i).command().account(), cause);
            if (cause == Refusal.OPERATION_NOT_FOUND) {
                early.add(events.get(i));
            } else if (cause == Refusal.WRONG_CELL) {
                elsewhere.add(events.get(i));
            }
        }
        parked.remove(decided);
        parked.putBack(early);
        // Their senders were told that they are kept, so they stay listed until someone dismisses them.
        for (int left = parked.putBack(elsewhere); left > 0; left--) {
            rejections.add(Refusal.WRONG_CELL);
        }

        return undecided;
    }
}
