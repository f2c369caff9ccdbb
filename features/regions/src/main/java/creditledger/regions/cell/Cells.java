package creditledger.regions.cell;

import creditledger.api.refusal.Problem;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * This cell and the others, as this node was told.
 *
 * @param peers where each of the other cells is reached
 * @param rule the first rule for homes, which counts only in a database that is not yet a cell
 */
public record Cells(String self, Map<String, URI> peers, HomeRule rule) {
    public static final Cells SINGLE = new Cells("", Map.of(), new HomeRule(List.of(), List.of(), Map.of()));

    public boolean single() {
        return self.isEmpty();
    }

    /** What is wrong with a field that should name another cell, if anything. */
    public @Nullable Problem unlessPeer(String field, String cell) {
        if (peers.containsKey(cell)) {
            return null;
        }
        String rule = peers.isEmpty()
                ? "must be another cell, and LEDGER_CELLS names none"
                : "must be one of " + new TreeSet<>(peers.keySet());
        return Problem.invalid(field, rule);
    }
}
