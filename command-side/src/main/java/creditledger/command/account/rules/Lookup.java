package creditledger.command.account.rules;

import creditledger.api.event.AccountEvent;
import creditledger.api.region.Budget;
import creditledger.api.value.Grant;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Operation;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a decision needs from outside the account's live state: the time, and what has left it for the store.
 * Answers include every entry that the account has applied, stored yet or not.
 */
public interface Lookup {
    Instant now();

    /** The latest state of the operation with this id, if there ever was one. */
    Optional<Operation> operation(String operationId);

    /** The counts of spending limits in the latest entry of the operation with this id. */
    List<LimitCount> counts(String operationId);

    /** The latest terms of those of these grants that an entry has had as its {@link AccountEvent#grant}. */
    Map<String, Grant> grants(Collection<String> grantIds);

    /** The events of the operations that have had this id, newest first. Each is read only when it is reached. */
    Stream<AccountEvent> operationHistory(String operationId);

    /** The events that state this grant's terms, in the same way. */
    Stream<AccountEvent> grantHistory(String grantId);

    /** The latest state of the budget that this cell opened under this id, if it ever did. */
    Optional<Budget> budget(String budgetId);

    boolean allowanceExists(String allowanceId);

    boolean approvalUsed(String operationId, String approvalId);
}
