package creditledger.server.monitoring;

import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.store.Appender;
import creditledger.web.Responses;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;

/** Exports what the store and the endpoints count as they go. Every series starts at 0, so a first rise is seen. */
final class Counters implements MeterBinder {
    private final Appender appender;

    Counters(Appender appender) {
        this.appender = appender;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        for (EntryType type : EntryType.values()) {
            FunctionCounter.builder("ledger.entries", appender.appended(), tally -> tally.of(type))
                    .description("Entries that this node has committed")
                    .tag("type", type.code())
                    .register(registry);
        }
        for (Refusal refusal : Refusal.values()) {
            FunctionCounter.builder("ledger.refusals", Responses.REFUSALS, tally -> tally.of(refusal))
                    .description("Requests and batch items that this node has refused")
                    .tag("code", refusal.code())
                    .register(registry);
        }
    }
}
