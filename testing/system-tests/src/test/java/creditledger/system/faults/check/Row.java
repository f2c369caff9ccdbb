package creditledger.system.faults.check;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A row of {@code ledger.event}, read with none of the product's code. */
record Row(String account, long sequence, String hash, JsonNode payload) {
    private static final Map<String, String> SHORT_FORMS =
            Map.of("hold", "reserved", "capture", "captured", "charge", "charged");

    /** Empty for an entry that the ledger wrote by itself. */
    String key() {
        return payload.path("key").asString("");
    }

    long millis() {
        return payload.get("at").longValue();
    }

    /** As the API names it. Some types share one stored form. */
    String type() {
        String stored = event().get("type").stringValue();
        return switch (stored) {
            case "freeze_changed" -> event().get("frozen").booleanValue() ? "frozen" : "unfrozen";
            case "limit_changed" -> event().get("removed").booleanValue() ? "limit_removed" : "limit_set";
            default -> event().path("step").asString(stored);
        };
    }

    /** A short form is spelled out, as far as the checks read it. */
    JsonNode event() {
        if (payload.has("event")) {
            return payload.get("event");
        }
        String move =
                SHORT_FORMS.keySet().stream().filter(payload::has).findFirst().orElseThrow();
        JsonNode form = payload.get(move);
        ObjectNode event = JsonNodeFactory.instance.objectNode().put("type", SHORT_FORMS.get(move));
        ArrayNode operation = event.putArray("op").add(form.get(0));
        IntStream.range(1, 7).forEach(unread -> operation.addNull());
        operation.add(form.get(3));
        if (payload.has("labels")) {
            IntStream.range(8, 12).forEach(unread -> operation.addNull());
            operation.add(payload.get("labels"));
        }
        ArrayNode moves = event.putArray("moves");
        moves.addArray().add(move).add(form.get(1)).add(form.get(2));
        if (form.path(5).asLong(0) > 0) {
            moves.addArray().add("release").add(form.get(1)).add(form.get(5));
        }
        return event;
    }

    /** The id of the job, grant, allowance or limit that it is about, or else empty. */
    String operation() {
        if (event().has("op")) {
            return event().get("op").get(0).stringValue();
        }
        return Stream.of("grant", "allowance", "limit")
                .map(subject -> event().path(subject).path("id").asString(""))
                .collect(Collectors.joining());
    }

    JsonNode labels() {
        return event().path("op").path(12);
    }

    long deadline() {
        return event().at("/op/7").longValue();
    }

    record Posting(String move, String grant, long amount) {}

    /** Entries that make grants store no postings, because their terms imply them. */
    List<Posting> postings() {
        if (type().equals("granted")) {
            long amount = event().at("/grant/amount").longValue();
            return List.of(
                    new Posting("grant", operation(), amount),
                    new Posting("repay", operation(), event().path("repaid").asLong(0)),
                    new Posting("schedule", operation(), event().has("scheduled") ? amount : 0));
        }
        if (type().equals("allowance_started")) {
            long amount = event().at("/allowance/amount").longValue();
            return IntStream.rangeClosed(1, event().path("period_ends").size())
                    .mapToObj(period -> Allowances.PREFIX + operation() + "." + period)
                    .flatMap(id -> Stream.of(new Posting("grant", id, amount), new Posting("schedule", id, amount)))
                    .toList();
        }
        return event().path("moves")
                .valueStream()
                .map(each -> new Posting(
                        each.get(0).stringValue(),
                        each.get(1).stringValue(),
                        each.get(2).longValue()))
                .toList();
    }

    long moved(String move) {
        return postings().stream()
                .filter(each -> each.move().equals(move))
                .mapToLong(Posting::amount)
                .sum();
    }

    long drawn() {
        return moved("hold") + moved("charge");
    }

    /** What a command would have had to ask for. */
    long amount() {
        return switch (type()) {
            case "credit_limit_set" -> event().get("amount").longValue();
            case "limit_set" -> event().at("/limit/amount").longValue();
            case "allowance_started", "allowance_changed" ->
                event().at("/allowance/amount").longValue();
            case "revoked", "charged_back" -> moved("revoke") + moved("charge_back") + shortfall();
            case "outcome" -> event().path("reported_amount").asLong(0);
            default -> moved("grant") + drawn() + moved("capture") + moved("refund") + shortfall();
        };
    }

    private long shortfall() {
        return event().path("shortfall").asLong(0);
    }

    @Override
    public String toString() {
        return account + " #" + sequence + " " + payload;
    }
}
