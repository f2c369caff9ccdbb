package creditledger.query.reconciliation.audit;

import creditledger.store.ScannedEntry;
import creditledger.store.StoreScan;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts a range of accounts into slices of whole accounts, for any number of threads. */
final class Slices {
    private final StoreScan store;
    private final String end;
    private String next;

    /**
     * All the rows of a range of accounts.
     *
     * @param large an account just past the range whose rows do not fit in a page, and which no slice holds
     */
    record Slice(
            String from,
            String to,
            List<ScannedEntry> rows,
            @Nullable String large) {}

    Slices(StoreScan store, String from, String to) {
        this.store = store;
        this.next = from;
        this.end = to;
    }

    synchronized Optional<Slice> take() {
        String from = next;
        if (from.equals(end)) {
            return Optional.empty();
        }
        StoreScan.Page page = store.page(from, StoreScan.START, end);
        if (!page.full()) {
            next = end;
            return Optional.of(new Slice(from, end, page.rows(), null));
        }
        String cut = page.last().account();
        List<ScannedEntry> whole = page.rows().stream()
                .takeWhile(row -> !row.stored().account().equals(cut))
                .toList();
        next = whole.isEmpty() ? StoreScan.justPast(cut) : cut;
        return Optional.of(new Slice(from, cut, whole, whole.isEmpty() ? cut : null));
    }
}
