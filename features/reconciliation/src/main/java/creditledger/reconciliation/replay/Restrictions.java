package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.event.AccountEvent;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Posting;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where restricted credits may go, and how many of them are free. */
final class Restrictions {
    private long free;

    /** By restriction, what has left expired grants in this entry and is yet to arrive in a new one. */
    private final Map<LabelFilter, Long> reissuing = new HashMap<>(0);

    /** No filter picks every operation. */
    static boolean picks(@Nullable LabelFilter filter, Map<String, String> labels) {
        return filter == null
                || filter.values().entrySet().stream()
                        .allMatch(key -> labels.containsKey(key.getKey())
                                && key.getValue().contains(labels.get(key.getKey())));
    }

    /** Takes a posting of a grant that has this restriction. */
    void move(AccountEvent event, Posting posting, LabelFilter restriction) {
        switch (posting.move()) {
            case HOLD, CHARGE ->
                check(picks(restriction, event.labels()), "draws on credits that are restricted to other operations");
            case REPAY, BUDGET -> throw new InvalidEntryException("puts restricted credits into a debt or a budget");
            case REISSUE_OUT, REISSUE_IN ->
                reissuing.merge(restriction, Totals.freeChange(posting), Totals::sumUnlessZero);
            default -> {}
        }
        free += Totals.freeChange(posting);
    }

    void resume(long freeInAGrant) {
        free += freeInAGrant;
    }

    void endEntry() {
        check(reissuing.isEmpty(), "refunds credits with another restriction than they had");
    }

    long free() {
        return free;
    }
}
