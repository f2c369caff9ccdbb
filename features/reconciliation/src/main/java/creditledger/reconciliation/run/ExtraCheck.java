package creditledger.reconciliation.run;

import creditledger.api.value.FindingKind;
import creditledger.reconciliation.replay.Discrepancy;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A check that another feature adds to every reconciliation. */
public interface ExtraCheck {
    /** No account means all. Returns the kinds that it could not look for everywhere, whose findings stay open. */
    Set<FindingKind> run(@Nullable String account, boolean incremental, Consumer<List<Discrepancy>> found)
            throws InterruptedException;
}
