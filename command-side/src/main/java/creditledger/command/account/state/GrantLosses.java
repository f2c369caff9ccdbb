package creditledger.command.account.state;

import creditledger.api.event.AccountEvent;
import creditledger.api.event.GrantEvent;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What grants have lost, or are still to lose, that their own entries do not show. It outlives their credits. */
public final class GrantLosses {
    private final Map<String, Loss> byGrant = new TreeMap<>();

    /**
     * One grant's part.
     *
     * @param forfeited the credits that came back to the grant and were lost, less any that were taken back from {@code expired}
     * @param claim what corrections are still to take
     * @param borrowed the held and spent credits that a chargeback has turned into debt
     */
    public record Loss(String grantId, long forfeited, long claim, long borrowed) {}

    public Loss of(String grantId) {
        Loss loss = byGrant.get(grantId);
        return loss == null ? new Loss(grantId, 0, 0, 0) : loss;
    }

    void apply(AccountEvent event) {
        if (event instanceof GrantRevoked correction && correction.claim() != null) {
            add(event.operationId(), 0, correction.claim(), 0);
        }
        for (Posting posting : event.postings()) {
            String id = posting.grantId();
            long amount = posting.amount();
            switch (posting.move()) {
                case UNEXPIRE -> add(id, -amount, 0, 0);
                case CHARGE_BACK -> add(id, 0, 0, amount);
                case UNBORROW, EXCHANGE_OUT -> add(id, 0, 0, posting.ofAGrant() ? -amount : 0);
                case EXPIRE, REVOKE -> {
                    if (!(event instanceof GrantEvent)) {
                        add(id, amount, posting.move() == Move.REVOKE ? -Math.min(amount, of(id).claim()) : 0, 0);
                    }
                }
                default -> {}
            }
        }
    }

    private void add(String grantId, long forfeited, long claim, long borrowed) {
        Loss before = of(grantId);
        put(new Loss(grantId, before.forfeited() + forfeited, before.claim() + claim, before.borrowed() + borrowed));
    }

    void put(Loss loss) {
        if (loss.forfeited() == 0 && loss.claim() == 0 && loss.borrowed() == 0) {
            byGrant.remove(loss.grantId());
        } else {
            byGrant.put(loss.grantId(), loss);
        }
    }

    int size() {
        return byGrant.size();
    }

    List<Loss> toList() {
        return List.copyOf(byGrant.values());
    }
}
