package creditledger.command.writer;

import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.part;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.RecordRepair;
import creditledger.api.value.FindingKind;
import creditledger.sample.Sample;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class SnapshotRepairTest extends OnOneNode {
    @Test
    void noNodeDecidesOnAWrongSnapshotOnceItsRepairIsRecorded() {
        JdbcTemplate sql = new JdbcTemplate(database.pool);
        node.record(grant("first", 5_000, 10, null));
        node.record(grant("second", 5_000, 20, null));
        node.recordAll(1_000, i -> charge("job-" + i, 1));
        node.saveSnapshots();
        sql.update("update ledger.snapshot set state = replace(state, '\"priority\":10', '\"priority\":30')");

        try (TestNode repairing = new TestNode(database.pool);
                TestNode other = new TestNode(database.pool)) {
            assertThat(other.record(charge("misled-1", 1)).allocations()).containsExactly(part("second", 1));
            assertThat(repairing.record(charge("misled-2", 1)).allocations()).containsExactly(part("second", 1));

            repairing.record(new RecordRepair(ACCOUNT, Sample.newKey(), "run", FindingKind.SNAPSHOT_DRIFT));

            assertThat(repairing.record(charge("right-1", 1)).allocations()).containsExactly(part("first", 1));
            assertThat(other.record(charge("right-2", 1)).allocations()).containsExactly(part("first", 1));
        }
    }
}
