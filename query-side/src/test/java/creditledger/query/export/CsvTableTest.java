package creditledger.query.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CsvTableTest {
    @Test
    void textThatCouldRunAsAFormulaGetsAnApostrophe() {
        assertThat(Stream.of("=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", "a;=1;\"=2", "a\n@b")
                        .map(CsvTable::inert))
                .containsExactly(
                        "'=1+1", "'+1", "'-1", "'@SUM(A1)", " '=1", "\t'=1", "\r'=1", "'＝1", "a;'=1;\"'=2", "a\n'@b");
    }

    @Test
    void otherTextAndNegativeNumbersAreLeftAlone() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CsvTable<String> table = new CsvTable<>(
                out,
                List.of(new CsvTable.Column<>("delta", text -> -5L), new CsvTable.Column<>("reason", text -> text)),
                false);
        table.write("a = b - c, \"é\" @ noon");
        table.finish();
        assertThat(out.toString(UTF_8)).isEqualTo("delta,reason\r\n-5,\"a = b - c, \"\"é\"\" @ noon\"\r\n");
    }
}
