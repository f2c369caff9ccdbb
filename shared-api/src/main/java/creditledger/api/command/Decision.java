package creditledger.api.command;

import creditledger.api.entry.Entry;
import creditledger.api.entry.SealedEntry;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.OperationStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a command ended. */
public sealed interface Decision {
    /** The command made this entry, which is a declined one if it was refused for good. */
    record Recorded(SealedEntry sealed) implements Decision {
        public Entry entry() {
            return sealed.entry();
        }
    }

    /** An earlier use of the key made this entry. An authorize also learns its operation's status now. */
    record Replayed(Entry entry, @Nullable OperationStatus operationStatus) implements Decision {}

    /** What an {@link ExpireCredits} recorded. */
    record Expired(List<Entry> entries) implements Decision {}

    /** The account has all that a {@link LinkCommand} told it. */
    record Synced() implements Decision {}

    record Counted(int grants) implements Decision {}

    /** A refusal that is not remembered. */
    record Refused(Problem problem) implements Decision {
        public Refused(Refusal code, String detail) {
            this(Problem.of(code, detail));
        }

        public Refusal code() {
            return problem.code();
        }

        public String detail() {
            return problem.detail();
        }
    }
}
