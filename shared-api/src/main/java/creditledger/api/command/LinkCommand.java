package creditledger.api.command;

import creditledger.api.region.Budget;

/** Another cell's copy of a budget. It needs no key, because a copy with nothing new changes nothing. */
public sealed interface LinkCommand extends AccountCommand permits ReceiveBudget, SettleBudget {
    /** The cell that sent it. */
    String from();

    Budget budget();
}
