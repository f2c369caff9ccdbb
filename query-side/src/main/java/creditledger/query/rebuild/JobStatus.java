package creditledger.query.rebuild;

import creditledger.api.value.Coded;

/** How far a rebuild or a reconciliation has come. */
public enum JobStatus implements Coded {
    RUNNING,
    DONE,
    FAILED
}
