package creditledger.command.account;

import creditledger.api.command.LinkCommand;
import creditledger.api.event.AccountEvent;
import creditledger.api.refusal.Refusal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule for another cell's copy of a budget, which may take any number of entries to catch up with. */
interface LinkRule<C extends LinkCommand> {
    /** Each event given to the ledger is applied at once. A refusal comes before any. */
    @Nullable
    Refusal apply(Situation account, C command, Consumer<AccountEvent> ledger);
}
