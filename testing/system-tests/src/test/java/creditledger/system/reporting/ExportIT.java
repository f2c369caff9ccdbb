package creditledger.system.reporting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Node;
import creditledger.harness.Shared;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportIT {
    private final Account account = Shared.newAccount();

    @BeforeEach
    void write() {
        account.grant("pay-1", 10, "reason", "=HYPERLINK(\"x\"), é 😀", "metadata", Map.of("note", "secret"))
                .expect(201);
        account.charge("job-1", 4).expect(201);
        account.refund("job-1", "ticket-9", "amount", 1).expect(201);
    }

    @Test
    void entriesComeOldestFirstWithFormulasAsTextAndNegativeNumbersAsNumbers() {
        Answer export = read("entries.csv");

        List<String> lines = export.body().lines().toList();
        assertThat(lines).hasSize(4);
        assertThat(lines.get(1)).contains(",granted,pay-1,10,10,", ",\"'=HYPERLINK(\"\"x\"\"), é 😀\",");
        assertThat(lines.get(2)).contains(",charged,job-1,4,-4,0,,6,0,pay-1=4,");
        assertThat(lines.get(3)).contains(",refunded,job-1,1,1,0,,7,0,pay-1=1,,,,2,", ",ticket-9,support,");
        assertThat(export.header("Ledger-Through-Sequence")).contains("3");
        assertThat(export.header("Content-Type").orElseThrow()).startsWith("text/csv");
    }

    @Test
    void aSpreadsheetGetsAByteOrderMarkAndAZoneAddsALastColumnOfLocalTimes() {
        String plain = read("entries.csv").body();
        List<String> lines = plain.lines().toList();
        String local = Instant.parse(account.entries().get(0).get("recorded_at").asString())
                .plus(Duration.ofMinutes(345))
                .toString()
                .replace('T', ' ')
                .substring(0, 19);

        assertThat(plain).startsWith("account,");
        assertThat(read("entries.csv?spreadsheet=true").body()).isEqualTo("\uFEFF" + plain);
        assertThat(read("entries.csv?time_zone=Asia/Kathmandu").body().lines())
                .startsWith(lines.get(0) + ",recorded_at_local", lines.get(1) + "," + local);
        assertThat(account.get("entries.csv?time_zone=Mars")
                        .expect(400, "invalid_request")
                        .text("errors.0.field"))
                .isEqualTo("time_zone");
        assertThat(Shared.client()
                        .read("/v1/close.csv?month=2020-01&spreadsheet=true")
                        .body())
                .startsWith("\uFEFFaccount,category,");
    }

    @Test
    void theListsFiltersApply() {
        assertThat(read("entries.csv?type=granted,refunded").body())
                .hasLineCount(3)
                .doesNotContain("charged");
        assertThat(read("entries.csv?operation_id=job-1").body())
                .hasLineCount(3)
                .doesNotContain("granted");
        assertThat(read("entries.csv?from=2100-01-01T00:00:00Z").body()).hasLineCount(1);
        assertThat(read("entries.jsonl?to=2020-01-01T00:00:00Z").body()).isEmpty();
        account.get("entries.csv?type=spent").expect(400, "invalid_request");
    }

    @ParameterizedTest
    @ValueSource(strings = {"entries.csv", "entries.jsonl"})
    void aBrowserIsShownNothingPrivate(String file) {
        String token = account.write("tokens", "{}").expect(201).text("token");

        assertThat(Shared.client().as(token).read(account.path(file)).body())
                .contains("job-1")
                .doesNotContain("HYPERLINK", "secret", "ticket-9", "support", "admin", "reason", "approval");
    }

    @Test
    void theHashChainCanBeCheckedFromJsonLinesAlone() throws NoSuchAlgorithmException {
        String hash = "0".repeat(64);
        for (String line : read("entries.jsonl").body().lines().toList()) {
            String covered = hash + line.replaceFirst(",\"hash\":\"\\w{64}\"}$", "}");
            hash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(covered.getBytes(UTF_8)));
            assertThat(line).endsWith(hash + "\"}");
        }
        assertThat(hash).isEqualTo(account.entries().get(2).get("hash").asString());
    }

    @Test
    void aClientThatCannotTakeChunksIsToldTheLength() throws IOException {
        int length = read("entries.csv").body().getBytes(UTF_8).length;
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), Shared.node().port())) {
            socket.getOutputStream()
                    .write("GET %s HTTP/1.0\r\nAuthorization: Bearer %s\r\n\r\n"
                            .formatted(account.path("entries.csv?consistency=eventual"), Node.ADMIN_KEY)
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("Content-Length: " + length);
        }
    }

    private Answer read(String path) {
        return Shared.client().read(account.path(path));
    }
}
