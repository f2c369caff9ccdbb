package creditledger.server.region;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.api.entry.Sha256;
import creditledger.regions.cell.CellKeys;
import creditledger.regions.cell.Cells;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.net.URI;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

class CellSettingsTest {
    private static Cells read(String name, String value) {
        return CellSettings.cells(settings(name, value));
    }

    private static Settings settings(String name, String value) {
        Map<String, Object> values = new HashMap<>(Map.of(
                "ledger.cell", "eu",
                "ledger.cells", "eu=https://eu.example.com, us=https://us.example.com/",
                "ledger.homes", "eu",
                "ledger.link-keys", "k".repeat(24)));
        values.put("ledger." + name, value);
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("test", values));
        return new Settings(environment);
    }

    @Test
    void anExceptionForTheIdWinsAndThenTheLongestPrefix() {
        Cells cells = read("home-exceptions", "a*=us,ab*=eu,abc=us");
        assertThat(Stream.of("a", "ax", "abx", "abc", "abcd", "b").map(cells.rule()::homeOf))
                .containsExactly("us", "us", "eu", "us", "eu", "eu");
        assertThat(cells.peers()).isEqualTo(Map.of("us", URI.create("https://us.example.com")));
    }

    @Test
    void anExceptionsIdIsPercentEncodedSoOnlyABareStarMakesAPrefix() {
        Cells cells = read("home-exceptions", "a%2Cb%3D=us,x%2A=us,y*=us,y%2A*=eu,%E9%A1%A7*=us,.*=us,1%25=us");
        assertThat(Stream.of("a,b=", "x*", "y1", "顧客-7", ".a", "1%").map(cells.rule()::homeOf))
                .containsOnly("us");
        assertThat(Stream.of("x", "x1", "x%2A", "y*", "y*1", "1%25").map(cells.rule()::homeOf))
                .containsOnly("eu");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            cell; ''; LEDGER_CELL must
            cell; asia; LEDGER_CELLS must list
            cells; eu=https://a,eu=https://b; no name twice
            cells; eu=https://user:secret@a; no login
            cells; eu=https://[; no login
            cells; eu=http://eu.example.com; unencrypted
            homes; asia; LEDGER_HOMES
            home-exceptions; acme=asia; LEDGER_HOME_EXCEPTIONS
            home-exceptions; 100%=us; percent-encoded
            home-exceptions; a%FF=us; percent-encoded
            home-exceptions; *=us; a prefix and *
            home-exceptions; a=us,%61=eu; no name twice
            link-keys; ''; LEDGER_LINK_KEYS
            link-keys; secret; at least 24
            """)
    void aBadSettingIsNamedAndNoSecretIsQuoted(String name, String value, String message) {
        assertThatThrownBy(() -> read(name, value))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("secret");
    }

    @Test
    void aKeyOfACellsOwnSpeaksForItAloneAndNoOtherKeyDoes() {
        String hash = HexFormat.of().formatHex(Sha256.of("own"));
        CellKeys keys = CellSettings.cellKeys(settings("link-key-hashes", "us=" + hash));
        assertThat(List.of(keys.speaksFor("own", "us"), keys.speaksFor("shared", "eu")))
                .containsOnly(true);
        assertThat(List.of(keys.speaksFor("own", "eu"), keys.speaksFor("shared", "us")))
                .containsOnly(false);
        for (String wrong : List.of("us=secret", "asia=" + hash, "us=" + hash + ",eu=" + hash)) {
            assertThatThrownBy(() -> CellSettings.cellKeys(settings("link-key-hashes", wrong)))
                    .hasMessageContaining("LEDGER_LINK_KEY_HASHES")
                    .hasMessageNotContaining("secret");
        }
    }
}
