package creditledger.system.writes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Unchecked;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** What must be true of any account's entries, checked from the API's JSON alone. */
final class Ledgers {
    private static final List<String> TOTALS =
            List.of("available", "reserved", "granted", "captured", "released", "refunded", "expired", "revoked");

    /** Escapes as JavaScript's JSON.stringify does. */
    private static final ObjectWriter STRINGIFY =
            JsonMapper.shared().writer().without(JsonWriteFeature.WRITE_HEX_UPPER_CASE);

    private Ledgers() {}

    /** Checks every entry and the balance, and returns the entries. */
    static List<JsonNode> audit(Account account) {
        List<JsonNode> entries = account.entries();
        String hash = "0".repeat(64);
        Instant time = Instant.MIN;
        long sequence = 0;
        long available = 0;
        for (JsonNode entry : entries) {
            sequence++;
            available += entry.get("delta").longValue();
            hash = hashOf(entry, hash);
            assertThat(entry.get("sequence").longValue()).isEqualTo(sequence);
            assertThat(entry.get("hash").stringValue()).as("%s", entry).isEqualTo(hash);
            assertThat(entry.at("/balance/available").longValue())
                    .as("%s", entry)
                    .isEqualTo(available);
            assertThat(time(entry, "recorded_at")).isAfterOrEqualTo(time);
            time = time(entry, "recorded_at");
            checkSums(entry);
        }
        JsonNode last = entries.get(entries.size() - 1).get("balance");
        JsonNode balance = account.balance().json();
        TOTALS.forEach(total -> assertThat(balance.get(total)).as(total).isEqualTo(last.get(total)));
        return entries;
    }

    static List<String> types(List<JsonNode> entries) {
        return entries.stream().map(entry -> entry.get("type").stringValue()).toList();
    }

    /** An entry's split by grant, as "grant:amount grant:amount". */
    static String allocations(Answer entry) {
        return entry.list("allocations").stream()
                .map(part -> part.get("grant_id").stringValue() + ":" + part.get("amount"))
                .collect(Collectors.joining(" "));
    }

    static Instant time(JsonNode entry, String field) {
        return Instant.parse(entry.get(field).stringValue());
    }

    private static void checkSums(JsonNode entry) {
        JsonNode balance = entry.get("balance");
        assertThat(TOTALS).allMatch(total -> balance.get(total).longValue() >= 0);
        assertThat(sum(balance, "granted", "refunded"))
                .isEqualTo(sum(balance, "available", "reserved", "captured", "expired", "revoked"));
        List<Long> parts = entry.get("allocations")
                .valueStream()
                .map(part -> sum(part, "amount"))
                .toList();
        assertThat(parts).allMatch(part -> part > 0);
        long moved = entry.has("code") || entry.has("limit") ? 0 : sum(entry, "amount");
        assertThat(parts.stream().mapToLong(part -> part).sum()).as("%s", entry).isEqualTo(moved);
    }

    private static long sum(JsonNode object, String... fields) {
        return Stream.of(fields)
                .mapToLong(field -> object.get(field).longValue())
                .sum();
    }

    private static String hashOf(JsonNode entry, String previous) {
        String text = previous
                + STRINGIFY.writeValueAsString(entry.deepCopy().asObject().without("hash"));
        return HexFormat.of()
                .formatHex(Unchecked.get(() -> MessageDigest.getInstance("SHA-256"))
                        .digest(text.getBytes(UTF_8)));
    }
}
