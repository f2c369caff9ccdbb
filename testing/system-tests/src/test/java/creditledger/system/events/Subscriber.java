package creditledger.system.events;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver;
import creditledger.harness.Receiver.Delivery;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ToIntFunction;
import tools.jackson.databind.JsonNode;

/** A registered webhook and all that it has been sent. */
final class Subscriber implements AutoCloseable {
    final Queue<Delivery> attempts = new ConcurrentLinkedQueue<>();
    final Queue<Delivery> accepted = new ConcurrentLinkedQueue<>();
    final String path;
    final String secret;
    final Receiver receiver;

    private final Client client;

    Subscriber(Client client, ToIntFunction<Delivery> status, String... types) {
        this.client = client;
        this.receiver = new Receiver(delivery -> {
            attempts.add(delivery);
            int answer = status.applyAsInt(delivery);
            if (answer == 200) {
                accepted.add(delivery);
            }
            return answer;
        });
        Answer made = client.post(
                        "/v1/webhooks", Json.object("url", receiver.url(), "types", types.length == 0 ? null : types))
                .expect(201);
        this.path = "/v1/webhooks/" + made.text("id");
        this.secret = made.text("secret");
    }

    /** What it has accepted of an account, as "sequence type", once that is so many. */
    List<String> await(Account account, int count) {
        return Usage.eventually().until(() -> heardOf(account), heard -> heard.size() >= count);
    }

    private List<String> heardOf(Account account) {
        return accepted.stream()
                .map(Delivery::json)
                .filter(body -> body.at("/data/account").asString().equals(account.id()))
                .map(body -> body.at("/data/sequence") + " " + body.path("type").asString())
                .toList();
    }

    String state() {
        return client.read(path).text("state");
    }

    List<JsonNode> failures() {
        return client.walk(path + "/failures");
    }

    @Override
    public void close() {
        client.delete(path);
        receiver.close();
    }
}
