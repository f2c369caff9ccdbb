package creditledger.command.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeSpellingsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2030-09-04",
                "2030/9/4",
                "2030.09.04",
                "4 Sep 2030",
                "04-SEP-2030",
                "4 September 2030",
                "Sep 4, 2030",
                "september 4, 2030"
            })
    void aDateThatCanMeanOneDayOnlyIsThatDay(String date) {
        assertThat(TimeSpellings.read(date, ZoneOffset.UTC, false)).isEqualTo("2030-09-04T00:00:00Z");
        assertThat(TimeSpellings.read(date + " 13:30+01", null, false)).isEqualTo("2030-09-04T12:30:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"47729", "20300904", "4 Sep 30", "31 Sep 2030", "2030-09-04 noon", "September"})
    void anythingElseIsRefusedWithAnExample(String cell) {
        assertThatThrownBy(() -> TimeSpellings.read(cell, ZoneOffset.UTC, false))
                .hasMessageContaining("must be a date or a time, such as 2030-01-31");
    }
}
