package creditledger.api.command;

import creditledger.api.value.Coded;

/** What a capture does when it asks for more than is held, or a charge for more than it may draw. */
public enum Overage implements Coded {
    REFUSE,
    UP_TO_AVAILABLE
}
