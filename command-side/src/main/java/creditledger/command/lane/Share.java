package creditledger.command.lane;

import creditledger.api.command.RecordRepair;
import creditledger.api.value.FindingKind;
import java.util.List;

/** An account's oldest waiting jobs, in order, as part of a batch. */
record Share(String account, List<Job> jobs) {
    boolean repairsSnapshot() {
        for (Job job : jobs) {
            if (job.task() instanceof Task.Keyed keyed
                    && keyed.command() instanceof RecordRepair repair
                    && repair.finding() == FindingKind.SNAPSHOT_DRIFT) {
                return true;
            }
        }
        return false;
    }
}
