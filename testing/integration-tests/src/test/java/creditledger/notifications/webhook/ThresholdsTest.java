package creditledger.notifications.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.Postgres;
import creditledger.store.EntryReader;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ThresholdsTest {
    @Test
    void onlyTheThresholdsThatTheEntriesFallUnderAreRead() {
        DataSource database = Postgres.migrated("ledger");
        new JdbcTemplate(database)
                .execute(
                        "insert into ledger.threshold select 'acme', n, nullif(n, 510) from generate_series(10, 1000, 10) n");
        Thresholds thresholds = new Thresholds(database, new EntryReader(database));

        Thresholds.History history = thresholds.over("wh", List.of(new Thresholds.Span("acme", 500, 520)));

        assertThat(history.byAccount().get("acme")).containsOnlyKeys(490L, 500L, 510L);
        assertThat(Stream.of(500, 501, 510, 511, 520).map(sequence -> history.at("acme", sequence)))
                .map(threshold -> threshold == null ? null : threshold.amount())
                .containsExactly(490L, 500L, 500L, null, null);
        assertThat(thresholds.current("acme")).contains(new Threshold(1000, Threshold.Basis.AVAILABLE));
        assertThat(thresholds.current("other")).isEmpty();
    }
}
