package creditledger.notifications.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.value.Balance;
import creditledger.notifications.webhook.Threshold.Alert;
import creditledger.notifications.webhook.Threshold.Basis;
import creditledger.store.FeedItem;
import creditledger.store.StoredEntry;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell an endpoint: an entry, or an alert that follows it.
 *
 * @param threshold what an alert is about. An entry has none
 */
record Message(
        Entry entry,
        int part,
        String type,
        Instant timestamp,
        @Nullable Threshold threshold) {
    static final Set<String> TYPES = Stream.concat(
                    Stream.of(EntryType.values()).map(EntryType::code),
                    Stream.of(Alert.values()).map(alert -> alert.type))
            .collect(Collectors.toCollection(LinkedHashSet::new));

    record EntryMessage(EntryType type, Instant timestamp, EntryView data) {}

    record AlertMessage(
            @Schema(allowableValues = {"balance.low", "balance.depleted", "balance.recovered"})
            String type,

            Instant timestamp,
            AlertData data) {}

    record AlertData(
            String account,
            long sequence,
            long threshold,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long net,

            long available,
            Balance balance) {}

    /**
     * The entry, the alerts that its step raised if it ends one, and those that were raised by setting a threshold before
     * the next entry.
     *
     * @param stepStart the first entry of the item's step
     */
    static List<Message> of(FeedItem item, StoredEntry stepStart, Thresholds.History thresholds) {
        Entry entry = item.stored().entry();
        List<Message> messages = new ArrayList<>(1);
        messages.add(new Message(entry, 0, entry.event().type().code(), entry.recordedAt(), null));
        Threshold threshold = thresholds.at(entry.account(), entry.sequence());
        if (threshold != null && item.stepSize() > 0) {
            Balance before = totalsBefore(item.stepSize() == 1 ? entry : stepStart.entry());
            for (Alert alert : threshold.alertsBetween(before, entry.balance())) {
                messages.add(new Message(entry, alert.part, alert.type, entry.recordedAt(), threshold));
            }
        }
        for (Thresholds.AlertOnSet alert : thresholds.alertsAfter(entry.account(), entry.sequence())) {
            messages.add(new Message(entry, alert.part(), Alert.LOW.type, alert.raisedAt(), alert.threshold()));
        }
        return messages;
    }

    private static Balance totalsBefore(Entry entry) {
        long[] totals = entry.balance().toArray();
        long[] change = Balance.ZERO.after(entry.event().postings()).toArray();
        Arrays.setAll(totals, i -> totals[i] - change[i]);
        return Balance.of(totals);
    }

    /** The same on every attempt and every node, and never that of another entry, even after a restore. */
    String id() {
        return "msg_" + entry.hash().substring(0, 32) + "_" + part;
    }

    String body() {
        return ApiJson.MAPPER.writeValueAsString(
                threshold == null
                        ? new EntryMessage(entry.event().type(), timestamp, EntryView.of(entry))
                        : new AlertMessage(type, timestamp, alertData(threshold)));
    }

    private AlertData alertData(Threshold crossed) {
        Balance balance = entry.balance();
        Long net = crossed.basis() == Basis.NET ? Basis.NET.of(balance) : null;
        return new AlertData(entry.account(), entry.sequence(), crossed.amount(), net, balance.available(), balance);
    }
}
