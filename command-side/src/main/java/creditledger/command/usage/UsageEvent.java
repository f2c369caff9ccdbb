package creditledger.command.usage;

import creditledger.api.command.ReportUsage;
import creditledger.api.value.Origin;
import creditledger.store.Probe;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A worker's report, checked. Its source and id together identify it within its account. */
record UsageEvent(String source, String id, ReportUsage command) {
    static Origin origin(String source, String id, String actor, @Nullable Instant time) {
        // A source is a URI, which holds no space, so no two pairs make the same key.
        return new Origin(source + " " + id, actor, null, Map.of(), time);
    }

    static List<ReportUsage> commandsOf(List<UsageEvent> events) {
        return events.stream().map(UsageEvent::command).toList();
    }

    Probe key() {
        return Probe.key(command);
    }

    Probe operation() {
        return Probe.operation(command.account(), command.operationId());
    }
}
