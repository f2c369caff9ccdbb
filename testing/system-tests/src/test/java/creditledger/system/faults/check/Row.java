package creditledger.system.faults.check;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** A row of {@code ledger.event}, read with none of the product's code. */
record Row(String account, long sequence, String hash, JsonNode payload) {
    /** Empty for an entry that the ledger wrote by itself. */
    String key() {
        return payload.path("key").asString("");
    }

    long millis() {
        return payload.get("at").longValue();
    }

    String type() {
        return event().get("type").stringValue();
    }

    JsonNode event() {
        return payload.get("event");
    }

    String operation() {
        return event().at(type().equals("granted") ? "/grant/id" : "/op/0").asString("");
    }

    long deadline() {
        return event().at("/op/7").longValue();
    }

    record Posting(String move, String grant, long amount) {}

    List<Posting> postings() {
        if (type().equals("granted")) {
            return List.of(new Posting(
                    "grant", operation(), event().at("/grant/amount").longValue()));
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

    /** What a command would have had to ask for. */
    long amount() {
        return moved("grant") + moved("hold") + moved("capture") + moved("charge") + moved("refund");
    }

    @Override
    public String toString() {
        return account + " #" + sequence + " " + payload;
    }
}
