package creditledger.command.lane;

import java.util.concurrent.atomic.AtomicLong;
import org.axonframework.common.IdentifierFactory;

/** Names Axon's messages. They are never stored or sent, so they need not pay for a random UUID each. */
public final class MessageIds extends IdentifierFactory {
    private final AtomicLong issued = new AtomicLong();

    @Override
    public String generateIdentifier() {
        return Long.toString(issued.incrementAndGet());
    }
}
