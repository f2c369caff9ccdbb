package creditledger.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.value.Balance;
import creditledger.api.value.LimitCount;
import creditledger.api.value.NextExpiry;
import creditledger.api.value.Origin;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;

/** An entry to and from its stored payload, which leaves out what the row's own columns hold. */
public final class EntryCodec {
    private static final ObjectWriter WRITER = StoredJson.MAPPER.writerFor(Payload.class);
    private static final ObjectReader READER = StoredJson.MAPPER.readerFor(Payload.class);

    /** It has either the {@code event}, or one {@link ShortEvent} and the {@code labels} of that. */
    private record Payload(
            Instant at,
            @Nullable String key,
            String by,
            @Nullable String reason,
            @Nullable Map<String, String> metadata,
            @Nullable Instant occurredAt,
            @Nullable AccountEvent event,
            ShortEvent.@Nullable Hold hold,
            ShortEvent.@Nullable Capture capture,
            ShortEvent.@Nullable Charge charge,
            @Nullable Map<String, String> labels,
            Balance balance,
            @Nullable NextExpiry nextExpiry,
            @Nullable List<LimitCount> counts) {

        Payload {
            if (event == null && hold == null && capture == null && charge == null) {
                throw new IllegalArgumentException("The payload has no event");
            }
        }

        AccountEvent eventAt(long sequence) {
            ShortEvent form = hold != null ? hold : capture != null ? capture : charge;
            return form == null ? requireNonNull(event) : form.toEvent(sequence, requireNonNullElse(labels, Map.of()));
        }
    }

    private EntryCodec() {}

    public static String encode(Entry entry) {
        Origin origin = entry.origin();
        AccountEvent event = entry.event();
        ShortEvent form = ShortEvent.of(entry);
        return WRITER.writeValueAsString(new Payload(
                entry.recordedAt(),
                origin.idempotencyKey(),
                origin.actor(),
                origin.reason(),
                origin.metadata().isEmpty() ? null : origin.metadata(),
                origin.occurredAt(),
                form == null ? event : null,
                form instanceof ShortEvent.Hold hold ? hold : null,
                form instanceof ShortEvent.Capture capture ? capture : null,
                form instanceof ShortEvent.Charge charge ? charge : null,
                form == null || event.labels().isEmpty() ? null : event.labels(),
                entry.balance(),
                entry.nextExpiry(),
                entry.counts().isEmpty() ? null : entry.counts()));
    }

    public static Entry decode(String account, long sequence, String hash, String payload) {
        Payload stored = READER.readValue(payload);
        Origin origin = new Origin(
                stored.key(),
                stored.by(),
                stored.reason(),
                requireNonNullElse(stored.metadata(), Map.of()),
                stored.occurredAt());
        return new Entry(
                account,
                sequence,
                stored.at(),
                origin,
                stored.eventAt(sequence),
                stored.balance(),
                stored.nextExpiry(),
                requireNonNullElse(stored.counts(), List.of()),
                hash);
    }
}
