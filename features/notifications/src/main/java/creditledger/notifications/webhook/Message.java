package creditledger.notifications.webhook;

import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.value.Balance;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing to tell an endpoint: an entry, or an alert that it raised. */
record Message(Entry entry, int part, String type, long threshold) {
    static final Set<String> TYPES = Stream.concat(
                    Stream.of(EntryType.values()).map(EntryType::code),
                    Stream.of(Alert.values()).map(alert -> alert.type))
            .collect(Collectors.toCollection(LinkedHashSet::new));

    /** A crossing by an account's available credits. Its part is its place after the entry, which is part 0. */
    private enum Alert {
        LOW(1, "balance.low"),
        DEPLETED(2, "balance.depleted"),
        RECOVERED(3, "balance.recovered");

        private final int part;
        private final String type;

        Alert(int part, String type) {
            this.part = part;
            this.type = type;
        }

        boolean isRaisedBy(long delta, Balance balance, long threshold) {
            long after = balance.available();
            long before = after - delta;
            return switch (this) {
                case LOW -> before >= threshold && after < threshold;
                case DEPLETED -> before > 0 && after == 0;
                case RECOVERED -> before < threshold && after >= threshold && !isFirstGrant(delta, balance);
            };
        }

        private static boolean isFirstGrant(long delta, Balance balance) {
            return balance.equals(new Balance(delta, 0, delta, 0, 0, 0, 0, 0));
        }
    }

    private record Body(String type, Instant timestamp, Object data) {}

    private record AlertData(String account, long sequence, long threshold, long available, Balance balance) {}

    static List<Message> of(Entry entry, @Nullable Long threshold) {
        List<Message> messages = new ArrayList<>(1);
        messages.add(new Message(entry, 0, entry.event().type().code(), 0));
        if (threshold != null) {
            Stream.of(Alert.values())
                    .filter(alert -> alert.isRaisedBy(entry.event().delta(), entry.balance(), threshold))
                    .forEach(alert -> messages.add(new Message(entry, alert.part, alert.type, threshold)));
        }
        return messages;
    }

    /** The same on every attempt and every node, and never that of another entry, even after a restore. */
    String id() {
        return "msg_" + entry.hash().substring(0, 32) + "_" + part;
    }

    String body() {
        Balance balance = entry.balance();
        Object data = part == 0
                ? EntryView.of(entry)
                : new AlertData(entry.account(), entry.sequence(), threshold, balance.available(), balance);
        return ApiJson.MAPPER.writeValueAsString(new Body(type, entry.recordedAt(), data));
    }
}
