package creditledger.reconciliation.run;

import creditledger.api.value.Coded;

/** What has become of a finding. */
public enum FindingStatus implements Coded {
    OPEN,
    /** It waits for a command node to write its entry. */
    REPAIRING,
    REPAIRED,
    DISMISSED,
    /** It went away with no repair. */
    GONE
}
