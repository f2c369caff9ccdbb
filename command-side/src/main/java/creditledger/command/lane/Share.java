package creditledger.command.lane;

import creditledger.api.command.RecordRepair;
import creditledger.api.value.FindingKind;
import creditledger.command.account.state.AccountState;
import creditledger.store.Probe;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An account's oldest waiting jobs, in order, as part of a batch. */
record Share(String account, List<Job> jobs) {
    void addProbes(Collection<Probe> probes, @Nullable AccountState cached) {
        for (Job job : jobs) {
            if (job.task() instanceof Task.Keyed keyed) {
                keyed.addProbes(probes, cached);
            }
        }
    }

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
