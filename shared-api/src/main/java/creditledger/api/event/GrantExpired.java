package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import java.util.List;

/** A grant reached its deadline with credits still free. */
@JsonTypeName("grant_expired")
public record GrantExpired(Grant grant, List<Posting> postings) implements GrantEvent {
    @Override
    public EntryType type() {
        return EntryType.GRANT_EXPIRED;
    }
}
