package creditledger.reconciliation.run;

import creditledger.reconciliation.replay.Discrepancy;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A check that another feature adds to every reconciliation. */
public interface ExtraCheck {
    /** No account means all. */
    void run(@Nullable String account, Consumer<List<Discrepancy>> found) throws InterruptedException;
}
