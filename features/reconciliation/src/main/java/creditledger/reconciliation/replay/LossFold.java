package creditledger.reconciliation.replay;

import static creditledger.reconciliation.replay.InvalidEntryException.check;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.GrantEvent;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.value.Posting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What each grant has forfeited, and what corrections and chargebacks are still to take from it. */
final class LossFold {
    private final Map<String, Loss> byGrant = new TreeMap<>();

    /** The field names are those of a stored snapshot, which is read into this record. */
    record Loss(String grantId, long forfeited, long claim, long borrowed) {}

    void resume(Loss loss) {
        byGrant.put(loss.grantId(), loss);
    }

    void apply(AccountEvent event) {
        if (event instanceof GrantRevoked correction && correction.claim() != null) {
            check(correction.claim() <= correction.shortfall(), "claims more than it fell short by");
            add(event.operationId(), 0, correction.claim(), 0);
        }
        Map<String, Long> kept = new HashMap<>();
        for (Posting posting : event.postings()) {
            if (posting.ofAGrant()) {
                add(posting, event instanceof GrantEvent);
                kept.merge(posting.grantId(), Totals.freeChange(posting), Long::sum);
            }
        }
        kept.forEach((id, credits) ->
                check(credits <= 0 || of(id).claim() + of(id).borrowed() == 0, "frees credits that were taken back"));
    }

    private void add(Posting posting, boolean byTheGrantsOwnEntry) {
        String id = posting.grantId();
        long amount = posting.amount();
        switch (posting.move()) {
            case UNEXPIRE -> add(id, -amount, 0, 0);
            case CHARGE_BACK -> add(id, 0, 0, amount);
            case UNBORROW, EXCHANGE_OUT -> add(id, 0, 0, -amount);
            case EXPIRE -> add(id, byTheGrantsOwnEntry ? 0 : amount, 0, 0);
            case REVOKE -> {
                if (!byTheGrantsOwnEntry) {
                    add(id, amount, -Math.min(amount, of(id).claim()), 0);
                }
            }
            default -> {}
        }
    }

    private void add(String id, long forfeited, long claim, long borrowed) {
        Loss before = of(id);
        Loss after = new Loss(id, before.forfeited() + forfeited, before.claim() + claim, before.borrowed() + borrowed);
        check(after.borrowed() >= 0, "cancels debt with credits that were not borrowed");
        byGrant.put(id, after);
        byGrant.remove(id, new Loss(id, 0, 0, 0));
    }

    private Loss of(String id) {
        return byGrant.getOrDefault(id, new Loss(id, 0, 0, 0));
    }

    int size() {
        return byGrant.size();
    }

    List<Loss> state() {
        return List.copyOf(byGrant.values());
    }
}
