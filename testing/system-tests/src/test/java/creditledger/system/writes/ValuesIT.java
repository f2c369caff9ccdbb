package creditledger.system.writes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ValuesIT {
    private static final long MAX = (1L << 53) - 1;
    private static final int BODY_LIMIT = 64 * 1024;

    private final Account account = Shared.newAccount();

    @Test
    void anIdMayUseEveryAllowedCharacterAtItsFullLength() {
        String id = (UUID.randomUUID() + "Az._-:@+|" + "x".repeat(128)).substring(0, 123) + ".json";
        Account odd = Shared.client().account(id);
        assertThat(odd.grant(id, 10).expect(201).text("account")).isEqualTo(id);
        odd.authorize(id, 4).expect(201);
        assertThat(odd.capture(id).expect(200).text("operation_id")).isEqualTo(id);
        assertThat(odd.revoke(id).expect(200).number("amount")).isEqualTo(6);
    }

    @Test
    void idsAreCaseSensitive() {
        account.grant("pay", 1).expect(201);
        account.grant("PAY", 1).expect(201);
        assertThat(Shared.client()
                        .account(account.id().toUpperCase(Locale.ROOT))
                        .funds())
                .isEqualTo("0/0");
    }

    @Test
    void theLargestAmountIsKeptExactlyAndNoTotalPassesIt() {
        assertThat(account.grant("all", MAX).expect(201).number("balance.available"))
                .isEqualTo(MAX);
        account.grant("more", 1).expect(409, "limit_exceeded");
        account.authorize("job", MAX).expect(201);
        account.release("job").expect(200);
        account.authorize("next", 1).expect(409, "limit_exceeded");
        assertThat(account.funds()).isEqualTo(MAX + "/0");
        Ledgers.audit(account);
    }

    @Test
    void aTimeComesBackInUtcCutToTheMillisecond() {
        Answer grant = account.grant("pay-1", 1, "expires_at", "2999-01-01T02:00:00.123999+02:00");
        assertThat(grant.expect(201).text("expires_at")).isEqualTo("2999-01-01T00:00:00.123Z");
    }

    @Test
    void anOffsetMayLackItsColonInABodyAQueryAndAUsageEvent() {
        Answer grant = account.grant("pay-1", 1, "expires_at", "2999-01-01T00:00:00.123000-0130");
        JsonNode event = Json.object("specversion", "1.0", "source", "/w", "id", "e", "type", "usage.charged")
                .put("subject", account.id())
                .put("time", "2020-01-01T05:45:00+0545")
                .set("data", Json.object("operation_id", "job", "amount", 1));
        account.client().post("/v1/usage-events", event).expect(202);

        assertThat(grant.expect(201).text("expires_at")).isEqualTo("2999-01-01T01:30:00.123Z");
        assertThat(account.entries().get(1).get("occurred_at").asString()).isEqualTo("2020-01-01T00:00:00.000Z");
        assertThat(account.client()
                        .read(account.path("balance?at=2998-01-01T00:00:00%2B0000"))
                        .number("sequence"))
                .isEqualTo(2);
    }

    @Test
    void nullMeansAbsentForAllButAmounts() {
        account.grant("pay-1", 9, "expires_at", null, "priority", null, "category", null, "price", null)
                .expect(201);
        account.authorize("job", 5, "ttl_seconds", null, "reason", null, "metadata", null)
                .expect(201);
        account.capture("job", "amount", 1, "final", null, "overage", null).expect(200);
        assertThat(account.funds()).isEqualTo("8/0");
    }

    @Test
    void anEmptyBodyMeansAnEmptyObject() {
        account.grant("pay-1", 9).expect(201);
        account.authorize("job", 5).expect(201);
        assertThat(account.write("reservations/job/capture", "").expect(200).number("amount"))
                .isEqualTo(5);
    }

    @Test
    void reasonAndMetadataAreKeptAsGivenUpToTheirLimits() {
        String reason = ("'\"\\<b>\n\t\u001f é漢😀 " + "x".repeat(1000)).substring(0, 1000);
        Map<String, String> metadata = new HashMap<>();
        IntStream.range(0, 50).forEach(i -> metadata.put("%040d".formatted(i), "v".repeat(500)));
        account.grant("pay-1", 1, "reason", reason, "metadata", metadata).expect(201);

        JsonNode entry = Ledgers.audit(account).get(0);
        assertThat(entry.get("reason").stringValue()).isEqualTo(reason);
        assertThat(entry.get("metadata"))
                .isEqualTo(Json.object("metadata", metadata).get("metadata"));
    }

    @Test
    void lengthsCountCharactersWhateverTheirEncoding() {
        account.grant("pay-1", 1, "reason", "😀".repeat(1000), "metadata", Map.of("😀".repeat(40), "😀".repeat(500)))
                .expect(201);
    }

    @Test
    void aBodyIsJsonWhateverItsLabel() {
        Account viaCurl = Shared.client()
                .with("Content-Type", "application/x-www-form-urlencoded")
                .newAccount();
        assertThat(viaCurl.grant("pay-1", 1, "reason", "a=b&c+d").expect(201).text("reason"))
                .isEqualTo("a=b&c+d");
    }

    @Test
    void aBodyMayBe64KiBAndNoMore() {
        account.write("grants", grantOfSize(BODY_LIMIT + 1)).expect(413, "too_large");
        account.write(
                        "grants",
                        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(grantOfSize(BODY_LIMIT + 1))))
                .expect(413, "too_large");
        assertThat(account.write("grants", grantOfSize(BODY_LIMIT)).expect(201).number("sequence"))
                .isEqualTo(1);
    }

    private static byte[] grantOfSize(int bytes) {
        String grant = Json.object("operation_id", "pay-1", "amount", 1).toString();
        return (grant + " ".repeat(bytes - grant.length())).getBytes(UTF_8);
    }
}
