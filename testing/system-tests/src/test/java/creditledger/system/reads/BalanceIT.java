package creditledger.system.reads;

import static creditledger.system.reads.Lists.column;
import static creditledger.system.reads.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BalanceIT {
    private final Account account = Shared.newAccount();

    @Test
    void anAccountWithNoEntriesReadsAsZeros() {
        for (String path : List.of("balance", "balance?consistency=eventual", "balance?at=2030-01-01T00:00:00Z")) {
            assertThat(read(account, path).json()).isEqualTo(Json.parse("""
                    {"account": "%s", "sequence": 0, "available": 0, "reserved": 0, "granted": 0, "captured": 0,
                     "released": 0, "refunded": 0, "expired": 0, "revoked": 0, "next_expiry": null}
                    """.formatted(account.id())));
        }
    }

    @Test
    void theStoreAndTheTablesGiveTheSameBalanceAndNextExpiry() {
        account.grant("gift", 10, "expires_at", "2999-01-01T00:00:00Z").expect(201);
        account.authorize("job", 7).expect(201);
        account.capture("job", "amount", 4).expect(200);

        Answer fresh = account.balance();

        assertThat(fresh.json()).isEqualTo(Json.parse("""
                {"account": "%s", "sequence": 3, "available": 6, "reserved": 0, "granted": 10, "captured": 4,
                 "released": 3, "refunded": 0, "expired": 0, "revoked": 0,
                 "next_expiry": {"at": "2999-01-01T00:00:00.000Z", "amount": 6}}
                """.formatted(account.id())));
        assertThat(Shared.client().walk("/v1/accounts?prefix=" + account.id())).containsExactly(fresh.json());
        assertThat(read(account, "balance?consistency=eventual").json()).isEqualTo(fresh.json());
    }

    @Test
    void theTablesShowAFreezeAndACreditLimitWhileSetAndBorrowedCreditsAreNoGrant() {
        account.write("credit-limit", Json.object("amount", 20)).expect(200);
        account.authorize("job", 7).expect(201);
        account.write("freeze", "{}").expect(200);

        assertThat(Shared.client().walk("/v1/accounts?prefix=" + account.id()))
                .containsExactly(account.balance().json())
                .singleElement()
                .asString()
                .contains("\"debt\":7", "\"credit_limit\":20", "\"frozen\":true");
        assertThat(read(account, "grants").list("data")).isEmpty();

        account.write("unfreeze", "{}").expect(200);
        account.write("credit-limit", Json.object("amount", 0)).expect(200);

        assertThat(Shared.client().read("/v1/accounts?prefix=" + account.id()).body())
                .contains("\"debt\":7")
                .doesNotContain("credit_limit", "frozen");
    }

    @Test
    void theBalanceAtATimeIncludesThatMillisecond() {
        Instant first = Instant.parse(account.grant("pay", 10).text("recorded_at"));
        await().until(() -> Instant.now().isAfter(first.plusMillis(2)));
        Instant second = Instant.parse(account.charge("job", 3).text("recorded_at"));

        assertThat(Stream.of(first.minusMillis(1), first, second.minusMillis(1), second)
                        .map(time -> read(account, "balance?at=" + time).number("available")))
                .containsExactly(0L, 10L, 10L, 7L);
        assertThat(read(account, "balance?at=9999-12-31T23:59:59.999Z").number("sequence"))
                .isEqualTo(2);
        assertThat(read(account, "balance?at=0001-01-01T00:00:00Z").number("sequence"))
                .isZero();
    }

    @Test
    @Timeout(20) // A poll that waited would answer after 25 seconds.
    void aLongPollAnswersAtOnceIfThereIsALaterEntry() {
        account.grant("pay", 10).expect(201);

        Answer answer = account.get("balance?after=0").expect(200);

        assertThat(answer.json()).isEqualTo(account.balance().json());
        assertThat(answer.header("Ledger-Lag-Ms")).contains("0");
    }

    @Test
    void aLongPollWaitsForTheNextEntry() throws Exception {
        account.grant("pay", 10).expect(201);
        var poll = CompletableFuture.supplyAsync(() -> account.get("balance?after=1"));
        assertThatThrownBy(() -> poll.get(300, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);

        account.charge("job", 3).expect(201);

        assertThat(poll.get().expect(200).number("available")).isEqualTo(7);
    }

    @Test
    void accountsAreListedByIdWithinAPrefix() {
        List<String> ids = Stream.of("", "-b", "A", "_", "a", "|")
                .map(end -> account.id() + "x" + end)
                .toList();
        for (String id : ids) {
            Shared.client().account(id).grant("pay", 1).expect(201);
        }
        account.grant("pay", 1).expect(201);
        Shared.client().account(account.id() + "y").grant("pay", 1).expect(201);

        assertThat(column(Shared.client().walk("/v1/accounts?limit=2&prefix=" + account.id() + "x"), "account"))
                .isEqualTo(ids);
        assertThat(column(Shared.client().walk("/v1/accounts?prefix=" + account.id() + "x_"), "account"))
                .containsExactly(account.id() + "x_");
        assertThat(Shared.client().read("/v1/accounts?limit=3").list("data")).hasSize(3);
    }
}
