package creditledger.system.faults.inject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import creditledger.system.faults.rig.Member;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Of each pair of nodes, one has a clock an hour fast and one an hour slow. The checker sees to the entries' times. */
final class WrongClocks {
    private static final Duration TOKEN_LIFETIME = Duration.ofMinutes(15);
    private static final int SLACK_MINUTES = 5;

    private WrongClocks() {}

    static void inject(FaultContext context) throws SQLException {
        List<Member> nodes = context.topology().members();
        int way = context.random().nextBoolean() ? 1 : -1;
        IntFunction<Integer> hours = node -> node % 2 == 0 ? way : -way;
        IntStream.range(0, nodes.size()).forEach(node -> nodes.get(node).setClock(hours.apply(node)));
        IntStream.range(0, nodes.size()).forEach(node -> awaitClock(nodes.get(node), hours.apply(node)));
        for (Member node : nodes) {
            context.awaitService(node);
            requireTokensWorkEverywhere(node, nodes);
        }
        requireKeysEndEverywhere(context.newName("key"), nodes);
        String claimedAt = context.topology()
                .tables()
                .column("select max(timestamp) from processor.token")
                .get(0);
        assertThat(Instant.parse(claimedAt)).isCloseTo(Instant.now(), within(SLACK_MINUTES, ChronoUnit.MINUTES));
        nodes.forEach(node -> node.setClock(0));
    }

    private static void awaitClock(Member node, int hours) {
        Wait.until(node.name + " has the wrong time", () -> {
            String date = node.client().get("/v1/me").header("Date").orElseThrow();
            Instant shown = ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME)
                    .toInstant();
            return Duration.between(Instant.now().plus(Duration.ofHours(hours)), shown)
                            .abs()
                            .toMinutes()
                    < SLACK_MINUTES;
        });
    }

    private static void requireTokensWorkEverywhere(Member maker, List<Member> nodes) {
        Answer token = maker.client().post("/v1/accounts/acme/tokens", "{}").expect(201);
        assertThat(Instant.parse(token.text("expires_at")))
                .isCloseTo(Instant.now().plus(TOKEN_LIFETIME), within(SLACK_MINUTES, ChronoUnit.MINUTES));
        nodes.forEach(node -> node.client().as(token.text("token")).read("/v1/me"));
    }

    private static void requireKeysEndEverywhere(String name, List<Member> nodes) {
        Client admin = nodes.get(0).client();
        Answer key = admin.post("/v1/keys", Json.object("name", name, "scopes", List.of("read")))
                .expect(201);
        nodes.forEach(node -> node.client().as(key.text("key")).read("/v1/me"));
        assertThat(admin.delete("/v1/keys/" + key.text("id")).status()).isBetween(200, 204);
        for (Member node : nodes) {
            Wait.until(
                    "the key has ended",
                    () -> node.client().as(key.text("key")).get("/v1/me").status() == 401);
        }
    }
}
