package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;

/** Credits were bought or given. */
@JsonTypeName("granted")
public record CreditsGranted(Grant grant) implements GrantEvent {
    @Override
    public EntryType type() {
        return EntryType.GRANTED;
    }

    @Override
    public List<Posting> postings() {
        return List.of(new Posting(Move.GRANT, grant.id(), grant.amount()));
    }
}
