package creditledger.api.value;

/** Whether an operation holds credits, or how its hold ended. A charge is captured from the start. */
public enum OperationStatus implements Coded {
    HELD,
    CAPTURED,
    RELEASED,
    EXPIRED
}
