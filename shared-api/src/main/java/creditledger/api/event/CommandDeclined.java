package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.refusal.Refusal;

/** A command was refused for good. It moved nothing; {@code amount} is what it asked for, or 0. */
@JsonTypeName("declined")
public record CommandDeclined(Refusal code, String operationId, long amount) implements AccountEvent {
    @Override
    public EntryType type() {
        return EntryType.DECLINED;
    }
}
