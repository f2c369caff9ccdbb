package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Credits were bought or given. {@code repaid} is how many went straight to a debt, if any did. */
@JsonTypeName("granted")
public record CreditsGranted(Grant grant, @Nullable Long repaid) implements GrantEvent {
    public CreditsGranted(Grant grant) {
        this(grant, null);
    }

    @Override
    public EntryType type() {
        return EntryType.GRANTED;
    }

    @Override
    public List<Posting> postings() {
        Posting granted = new Posting(Move.GRANT, grant.id(), grant.amount());
        return repaid == null ? List.of(granted) : List.of(granted, new Posting(Move.REPAY, grant.id(), repaid));
    }
}
