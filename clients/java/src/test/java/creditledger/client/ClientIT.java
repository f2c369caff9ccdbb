package creditledger.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import creditledger.client.model.AuthorizeBody;
import creditledger.client.model.BatchItem;
import creditledger.client.model.ExtendGrantBody;
import creditledger.client.model.GrantBody;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SandboxExtension.class)
class ClientIT {
    private final Account account;

    ClientIT(Account account) {
        this.account = account;
        account.grant(new GrantBody().operationId("pay").amount(1_000L));
    }

    @Test
    void aBlockThatThrowsIsBilledItsCostSoFar() {
        assertThatThrownBy(() -> {
                    try (Hold hold = account.hold("job", 500)) {
                        hold.setCost(90);
                        throw new IllegalStateException("Failed");
                    }
                })
                .hasMessage("Failed");
        assertThat(account.getBalance().getAvailable()).isEqualTo(910);
    }

    @Test
    void anInterruptedWorkerIsStillBilled() {
        try (Hold hold = account.hold("job", 500)) {
            hold.addCost(20);
            Thread.currentThread().interrupt();
        }
        assertThat(Thread.interrupted()).isTrue();
        assertThat(account.getBalance().getAvailable()).isEqualTo(980);
    }

    @Test
    void anInterruptWhileTheAuthorizeIsInFlightReleasesTheHold() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> account.hold("job", 500)).isInstanceOf(LedgerException.NoAnswer.class);
        assertThat(Thread.interrupted()).isTrue();
        await().atMost(Duration.ofMinutes(1)).until(() -> account.getBalance().getReleased() == 500);
    }

    @Test
    void closingReturnsWhileItsReleaseIsStillUnanswered(Sandbox sandbox) throws IOException {
        CompletableFuture<Boolean> closed = new CompletableFuture<Boolean>().orTimeout(1, TimeUnit.MINUTES);
        try (Network network = new Network(sandbox.url())) {
            Hold hold = Ledger.at(network.url(), sandbox.key())
                    .account(account.id())
                    .hold("job", 500);
            network.onRequest = path -> closed.join();
            hold.close();
            assertThat(account.getBalance().getReserved()).isEqualTo(500);
            closed.complete(true);
            assertThat(account.getBalance(Query.of("after", 2)).getReleased()).isEqualTo(500);
        }
    }

    @Test
    void aBatchThatIsRepeatedWithItsKeyActsOnce(Ledger ledger) {
        account.authorize(new AuthorizeBody().operationId("job").amount(1L));
        BatchItem more = new BatchItem()
                .account(account.id())
                .path("reservations/job/extend")
                .body(Map.of("amount", 1));

        ledger.batch(List.of(more, more), "twice");
        ledger.batch(List.of(more, more), "twice");

        assertThat(account.getBalance().getReserved()).isEqualTo(3);
    }

    @Test
    void aHoldIsRenewedByItself() {
        try (Hold hold = account.hold("job", 1, Duration.ofSeconds(3))) {
            account.getBalance(Query.of("after", 2));
            hold.settle();
        }
        assertThat(account.listEntries(Query.of("type", "extended"))).isNotEmpty();
    }

    @Test
    void aRefusalHasItsOwnClassAndFields() {
        assertThatThrownBy(() -> account.hold("job", 1_001))
                .isInstanceOfSatisfying(
                        LedgerException.InsufficientCredits.class,
                        refusal -> assertThat(List.of(refusal.requested(), refusal.available()))
                                .containsExactly(1_001L, 1_000L));
    }

    @Test
    void timesAreInstantsAndANullExpiryIsSent() {
        Instant end = Instant.parse("2999-01-01T00:00:00.120Z");
        assertThat(account.extendGrant("pay", new ExtendGrantBody().expiresAt(end))
                        .entry()
                        .getExpiresAt())
                .isEqualTo(end);
        assertThat(account.extendGrant("pay", new ExtendGrantBody()).entry().getExpiresAt())
                .isNull();
    }

    @Test
    void filesGoInAndOut(Ledger ledger) {
        ledger.importGrants(("account,amount\n" + account.id() + ",7\n").getBytes(UTF_8), Query.NONE);
        assertThat(account.exportEntriesAsCsv(Query.NONE)).contains("opening-balance");
    }

    @Test
    void everyOperationButTheLinkBetweenCellsHasAMethod() {
        Stream<String> operations = Transport.JSON
                .readTree(Path.of("../../docs/openapi.json"))
                .path("paths")
                .propertyStream()
                .filter(path -> !path.getKey().startsWith("/v1/link/"))
                .flatMap(path -> path.getValue().valueStream())
                .map(operation -> Pattern.compile("_(.)")
                        .matcher(operation.path("operationId").asString())
                        .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)));
        assertThat(Stream.of(Ledger.class, Account.class)
                        .flatMap(type -> Arrays.stream(type.getMethods()))
                        .map(Method::getName))
                .containsAll(operations.toList());
    }
}
