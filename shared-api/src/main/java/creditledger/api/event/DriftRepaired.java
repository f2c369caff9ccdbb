package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.FindingKind;

/** A reconciliation, whose id is the {@code operationId}, rewrote query rows or deleted a snapshot. Nothing moved. */
@JsonTypeName("repaired")
public record DriftRepaired(String operationId, FindingKind finding) implements AccountEvent {
    @Override
    public EntryType type() {
        return EntryType.REPAIRED;
    }
}
