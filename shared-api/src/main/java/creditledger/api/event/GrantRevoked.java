package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import java.util.List;

/** A grant was ended, or corrected by taking some of its free credits. */
@JsonTypeName("revoked")
public record GrantRevoked(Grant grant, List<Posting> postings, long shortfall) implements GrantEvent {
    @Override
    public EntryType type() {
        return EntryType.REVOKED;
    }
}
