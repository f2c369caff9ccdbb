package creditledger.system.upgrade;

import static creditledger.system.upgrade.ReleasedCell.awaitThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import creditledger.harness.Account;
import creditledger.harness.Client;
import creditledger.harness.Database;
import creditledger.harness.Json;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import creditledger.harness.Receiver;
import creditledger.harness.Receiver.Delivery;
import creditledger.system.upgrade.ReleasedCell.Reply;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the two cells that each release wrote with today's jar, which must answer as that release did. */
@ParameterizedClass
@MethodSource("releases")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReleasedLedgerIT {

    private static final Pattern ADDED_TO_GRANTS =
            Pattern.compile("\"scheduled\":0,\"captured\":\\d+,\"expired\":\\d+,\"revoked\":\\d+,(?=\"priority\")"
                    + "|\"(applies_to|allowance_id|starts_at)\":null,"
                    + "|(?<=\"allowance_id\":null,)\"actor\":\"[^\"]+\",");
    private static final Pattern ADDED_TO_CSV = Pattern.compile("(?<=,hash|,[0-9a-f]{64}),(labels)?(?=\\r\\n)");
    private static final List<Cell> CELLS = new ArrayList<>();

    @Parameter
    String release;

    private record Cell(
            String name,
            ReleasedCell released,
            Database database,
            Node node,
            Receiver receiver,
            Queue<Delivery> deliveries) {

        Client client() {
            return node.client();
        }
    }

    static List<String> releases() {
        return List.of(ReleasedCell.FOLDER.toFile().list());
    }

    @BeforeParameterizedClassInvocation
    static void upgrade(String release) throws Exception {
        List<Integer> ports = List.of(Ports.free(), Ports.free());
        for (String name : ReleasedCell.NAMES) {
            ReleasedCell released = ReleasedCell.load(release, name);
            Queue<Delivery> deliveries = new ConcurrentLinkedQueue<>();
            Receiver receiver = new Receiver(delivery -> {
                deliveries.add(delivery);
                return 200;
            });
            Database database = released.restore(receiver);
            Node node = ReleasedCell.node(CELLS.size(), database, ports).launch();
            CELLS.add(new Cell(name, released, database, node, receiver, deliveries));
        }
        for (Cell cell : CELLS) {
            cell.node().awaitReady();
            // Once a close up to now is complete, the query tables hold every entry.
            String close =
                    "/v1/close?from=2000-01-01T00:00:00Z&to=" + Instant.now().truncatedTo(ChronoUnit.SECONDS);
            awaitThat(() -> cell.client().get(close).json().path("complete").asBoolean(false));
        }
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        CELLS.forEach(cell -> cell.node().close());
        CELLS.forEach(cell -> cell.receiver().close());
        CELLS.clear();
    }

    @Test
    void theLedgerHasEveryTypeOfEntry() {
        assertThat(CELLS.stream()
                        .flatMap(cell -> cell.client().walk("/v1/events?limit=1000").stream())
                        .map(entry -> entry.path("type").asString())
                        .distinct())
                .contains(
                        "granted",
                        "reserved",
                        "extended",
                        "captured",
                        "charged",
                        "released",
                        "refunded",
                        "revoked",
                        "reservation_expired",
                        "grant_expired",
                        "declined",
                        "outcome",
                        "repaired",
                        "budgeted",
                        "budget_closing",
                        "budget_forced",
                        "settled",
                        "budget_refunded",
                        "debt_refunded",
                        "debt_repaid",
                        "budget_received",
                        "budget_returned",
                        "budget_closed");
    }

    @Test
    void entriesListsAndClosesAreTheSame() {
        SoftAssertions.assertSoftly(softly ->
                CELLS.forEach(cell -> cell.released().reads().forEach((path, answer) -> {
                    String expected =
                            path.endsWith("/threshold") ? answer.replace("}", ",\"basis\":\"available\"}") : answer;
                    String today = ADDED_TO_GRANTS
                            .matcher(ADDED_TO_CSV
                                    .matcher(ReleasedCell.read(cell.client(), path))
                                    .replaceAll(""))
                            .replaceAll("");
                    softly.assertThat(firstDifference(
                                    expected.lines().toList(), today.lines().toList()))
                            .as("%s in %s", path, cell.name())
                            .isEmpty();
                })));
    }

    @Test
    void usageAddsUpToEveryBalanceAtHomesAndInRegions() {
        for (Cell cell : CELLS) {
            assertThat(cell.client()
                            .walk("/v1/usage?group_by=account&from=2000-01-01T00:00:00Z&to=2100-01-01T00:00:00Z"))
                    .map(row -> List.of(row.at("/labels/account"), row.get("captured"), row.get("refunded")))
                    .isNotEmpty()
                    .isEqualTo(cell.client().walk("/v1/accounts").stream()
                            .filter(balance -> balance.get("captured").longValue() > 0)
                            .map(balance ->
                                    List.of(balance.get("account"), balance.get("captured"), balance.get("refunded")))
                            .toList());
        }
    }

    @Test
    void theReportingSchemaGivesTheSameRows() throws SQLException {
        SoftAssertions softly = new SoftAssertions();
        for (Cell cell : CELLS) {
            for (var query : cell.released().queries().entrySet()) {
                String releasedColumns = query.getValue().stream()
                        .findFirst()
                        .map(row -> String.join(", ", Json.parse(row).propertyNames()))
                        .orElse("*");
                List<String> rows =
                        ReleasedCell.rows(cell.database(), query.getKey().replace("*", releasedColumns));
                softly.assertThat(firstDifference(query.getValue(), rows))
                        .as("%s in %s", query.getKey(), cell.name())
                        .isEmpty();
            }
        }
        softly.assertAll();
    }

    @Test
    void everyOldIdempotencyKeyReplaysItsAnswer() {
        CELLS.forEach(cell -> cell.released()
                .writes()
                .forEach(write -> assertThat(Reply.of(cell.client()
                                .with("Idempotency-Key", write.key())
                                .post(write.path(), write.body())))
                        .as(write.path())
                        .isEqualTo(write.reply())));
    }

    @Test
    void liveKeysAndTokensStillWorkAndEndedOnesDoNot() {
        CELLS.forEach(cell -> cell.released()
                .credentials()
                .forEach((secret, reply) -> assertThat(
                                Reply.of(cell.client().as(secret).get("/v1/me")))
                        .isEqualTo(reply)));
    }

    @Test
    void undeliveredEntriesAndAlertsArriveSignedWithTheOldSecret() throws Exception {
        for (Cell cell : CELLS) {
            ReleasedCell.Hook webhook = cell.released().webhook();
            Callable<List<String>> bodies = () ->
                    cell.deliveries().stream().map(Delivery::body).distinct().toList();
            awaitThat(() -> bodies.call().size() >= webhook.undelivered().size());

            assertThat(bodies.call()).containsExactlyInAnyOrderElementsOf(webhook.undelivered());
            for (Delivery delivery : cell.deliveries()) {
                new Webhook(webhook.secret()).verify(delivery.body(), delivery.headers());
            }
        }
    }

    /** It runs last, because it changes what the others read. */
    @Test
    @Order(Integer.MAX_VALUE)
    void reconciliationFindsNothingNewBeforeOrAfterMoreSpending() {
        for (Cell cell : CELLS) {
            assertThat(ReleasedCell.reconcile(cell.client()))
                    .isEqualTo(cell.released().findings());
        }
        Account home = CELLS.get(0).client().account("global");
        long captured = home.balance().number("captured");

        CELLS.forEach(cell -> cell.client()
                .account("global")
                .charge("after-the-upgrade-in-" + cell.name(), 2)
                .expect(201));

        awaitThat(() -> home.balance().number("captured") == captured + 4);
        for (Cell cell : CELLS) {
            assertThat(ReleasedCell.reconcile(cell.client()))
                    .isEqualTo(cell.released().findings());
        }
    }

    /** The lists are too long for an assertion to print. */
    private static Optional<String> firstDifference(List<String> released, List<String> today) {
        return IntStream.range(0, Math.min(released.size(), today.size()))
                .filter(line -> !released.get(line).equals(today.get(line)))
                .mapToObj(line -> "released: " + released.get(line) + "\ntoday:    " + today.get(line))
                .findFirst()
                .or(() -> Optional.of(released.size() + " lines became " + today.size())
                        .filter(unused -> released.size() != today.size()));
    }
}
