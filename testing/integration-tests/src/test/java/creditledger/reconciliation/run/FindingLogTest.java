package creditledger.reconciliation.run;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.value.FindingKind;
import creditledger.query.Postgres;
import creditledger.query.projection.LostEntries.Loss;
import creditledger.reconciliation.run.Finding.FindingStatus;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class FindingLogTest {

    private final DataSource store = Postgres.migrated("ledger");
    private final FindingLog findings = new FindingLog(store);

    @Test
    void aLossIsOneFindingThatOutlastsRunsAndStaysDismissed() {
        findings.record(List.of(loss("aa")));
        findings.record(List.of(loss("aa")));
        findings.closeUnseen(
                new Reconciliations(store).create(null, false, true, 0, "admin").id(), Set.of());

        assertThat(findings.openLosses(null))
                .singleElement()
                .satisfies(found -> assertThat(found.detail()).contains("entries 3 to 4", "by -7", "charged=7"));
        assertThat(findings.openLosses("another")).isEmpty();

        findings.dismiss(1, "admin", "Sent again");
        findings.record(List.of(loss("aa"), loss("bb")));

        assertThat(findings.list(new FindingLog.Filter(null, null, FindingKind.ENTRIES_LOST, "acme"), 0, 10))
                .map(Finding::status)
                .containsExactly(FindingStatus.DISMISSED, FindingStatus.OPEN);
    }

    private static Loss loss(String hash) {
        return new Loss("acme", 3, 4, hash, Instant.EPOCH, Instant.EPOCH, Map.of("charged", BigInteger.valueOf(7)), -7);
    }
}
