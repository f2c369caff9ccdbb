package creditledger.reconciliation.replay;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.entry.Entry;
import creditledger.store.StoredJson;
import java.time.Instant;

/** Lets the property tests of the rules compare reconciliation's fold with a snapshot after every entry. */
public final class FoldUnderTest {
    private final AccountFold fold = new AccountFold();

    public void assertGives(Entry entry, String snapshot) {
        try {
            fold.apply(entry);
        } catch (InvalidEntryException fault) {
            throw new AssertionError(entry + " " + fault.getMessage(), fault);
        }
        assertThat(fold.state())
                .as("the fold after %s", entry)
                .isEqualTo(StoredJson.MAPPER.readValue(snapshot, AccountFold.State.class));
    }

    /** Null if nothing will fall due. */
    public Instant nextDeadline() {
        return fold.nextDeadline();
    }
}
