package creditledger.system.events;

import static creditledger.system.events.Usage.event;
import static creditledger.system.events.Usage.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.harness.Receiver.Delivery;
import creditledger.harness.Together;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AtLeastOnceIT {
    private static final int JOBS = 4_000;
    private static final int EVENTS = 10_000;
    private static final int BATCH = 100;

    private final Client client = EventLedger.NODE.client();
    private final List<Account> accounts =
            Stream.generate(client::newAccount).limit(40).toList();
    private final Random random = new Random(4);

    @Test
    void shuffledRepeatedAndEarlyEventsBillEachJobOnceAcrossAKillAndASubscriberHearsAll() {
        try (var hook = new Subscriber(client, delivery -> 200)) {
            accounts.forEach(account -> account.grant("pay", 1_000).expect(201));
            reserve(0, JOBS * 3 / 4);
            List<JsonNode> events = events();
            AtomicInteger next = new AtomicInteger();
            Together.run(5, sender -> sender == 0 ? killMidway(next) : sendAll(events, next));
            reserve(JOBS * 3 / 4, JOBS);

            int jobsEach = JOBS / accounts.size();
            int entriesEach = 1 + 3 * jobsEach;
            for (Account account : accounts) {
                eventually().until(() -> account.balance().number("sequence") >= entriesEach);
                assertThat(account.balance().number("sequence")).isEqualTo(entriesEach);
                assertThat(account.funds()).isEqualTo((1_000 - 5 * jobsEach) + "/0");
            }
            eventually()
                    .pollInterval(Duration.ofMillis(500))
                    .until(() ->
                            hook.accepted.stream().map(Delivery::id).distinct().count()
                                    >= (long) entriesEach * accounts.size());
            assertThat(firstHearings(hook))
                    .hasSize(accounts.size())
                    .allSatisfy((account, sequences) -> assertThat(sequences)
                            .isEqualTo(LongStream.rangeClosed(1, entriesEach)
                                    .boxed()
                                    .toList()));
        }
    }

    private static Map<String, List<Long>> firstHearings(Subscriber hook) {
        Set<String> seen = new HashSet<>();
        return hook.accepted.stream()
                .filter(delivery -> seen.add(delivery.id()))
                .map(delivery -> delivery.json().path("data"))
                .collect(Collectors.groupingBy(
                        entry -> entry.path("account").asString(),
                        Collectors.mapping(entry -> entry.path("sequence").asLong(), Collectors.toList())));
    }

    private List<JsonNode> events() {
        List<JsonNode> events = new ArrayList<>();
        for (int job = 0; job < JOBS; job++) {
            events.add(event(ownerOf(job), "s" + job, "started", "job-" + job));
            events.add(event(ownerOf(job), "c" + job, "completed", "job-" + job, "amount", 5));
        }
        while (events.size() < EVENTS) {
            events.add(events.get(random.nextInt(events.size())));
        }
        Collections.shuffle(events, random);
        return events;
    }

    private void reserve(int from, int to) {
        for (int first = from; first < to; first += 500) {
            List<JsonNode> holds = IntStream.range(first, first + 500)
                    .mapToObj(job -> ownerOf(job)
                            .item("reservations", "job-" + job, Json.object("operation_id", "job-" + job, "amount", 7)))
                    .toList();
            eventually()
                    .until(() -> Usage.column(client.batch(holds).list("results"), "status").stream()
                            .allMatch("201"::equals));
        }
    }

    /** Sends each batch until it is acknowledged, as a broker would. */
    private boolean sendAll(List<JsonNode> events, AtomicInteger next) {
        for (int first = next.getAndAdd(BATCH); first < EVENTS; first = next.getAndAdd(BATCH)) {
            List<JsonNode> batch = events.subList(first, first + BATCH);
            eventually()
                    .ignoreException(UncheckedIOException.class)
                    .until(() -> Usage.post(client, batch).status() == 202);
        }
        return true;
    }

    private boolean killMidway(AtomicInteger next) {
        eventually().pollInterval(Duration.ofMillis(5)).until(() -> next.get() >= EVENTS / 2);
        EventLedger.NODE.kill();
        EventLedger.NODE.restart();
        return true;
    }

    private Account ownerOf(int job) {
        return accounts.get(job % accounts.size());
    }
}
