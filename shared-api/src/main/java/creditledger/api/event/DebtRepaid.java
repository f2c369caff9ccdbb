package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonTypeName;
import creditledger.api.value.Ids;
import creditledger.api.value.Posting;
import java.util.List;

/** Available credits paid for what a region had spent past its budget. */
@JsonTypeName("debt_repaid")
public record DebtRepaid(List<Posting> postings) implements AccountEvent {
    @Override
    public EntryType type() {
        return EntryType.DEBT_REPAID;
    }

    @Override
    public String operationId() {
        return Ids.DEBT;
    }
}
