package creditledger.command.account.regions;

import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.RecoverBudget;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.BudgetReceived;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.Lot;
import creditledger.api.region.LotId;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.rules.DecisionContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes from a restored region's lots what it had used before the restore, as its home remembers it. */
public final class RegionRecovery {
    private final DecisionContext account;
    private final List<Posting> postings = new ArrayList<>();
    private final List<GrantRevoked> claims = new ArrayList<>();

    private RegionRecovery(DecisionContext account) {
        this.account = account;
    }

    /** The entry is numbered past the home's last report, which is how a repeat is known. */
    public static @Nullable Refusal recover(
            DecisionContext account, RecoverBudget command, Consumer<AccountEvent> ledger) {
        Budget atHome = command.budget();
        if (account.lookup()
                .budget(atHome.id())
                .filter(last -> last.reportSequence() > atHome.reportSequence())
                .isPresent()) {
            return null;
        }
        RegionRecovery recovery = new RegionRecovery(account);
        List<Lot> lost = new ArrayList<>();
        for (Lot lot : atHome.lots()) {
            String id = new LotId(atHome.id(), lost.size() + 1).grantId();
            Grant grant = account.grant(id).orElse(null);
            if (grant == null) {
                grant = lot.asGrant(id, account.nextSequence());
                ledger.accept(new BudgetReceived(grant, command.from()));
            } else if (grant.amount() != lot.amount()) {
                // The home was restored too, and has yet to adopt this lot.
                break;
            }
            LotUsage usage = command.lost().get(lost.size());
            recovery.take(grant, usage);
            lost.add(lot.with(usage, 0));
        }
        long number = Math.max(atHome.reportSequence() + 1, account.nextSequence());
        ledger.accept(new BudgetChanged(EntryType.BUDGET_RECOVERED, atHome.reported(number, lost), recovery.postings));
        recovery.claims.forEach(ledger);
        var copy = new ReceiveBudget(
                command.account(),
                command.from(),
                atHome,
                Set.of(),
                account.balance().frozen());
        return RegionRules.receive(account, copy, ledger);
    }

    /** Credits that are on hold, or were spent again, count as received once more, and are claimed as they come back. */
    private void take(Grant lot, LotUsage lost) {
        long unexpired = post(Move.UNEXPIRE, lot, -lost.expired());
        post(Move.SETTLE, lot, unexpired);
        long charged = lost.billed() - unexpired;
        long missing = post(Move.RECEIVE, lot, charged - account.freeIn(lot));
        long free = account.freeIn(lot) + missing - post(Move.CHARGE, lot, charged);
        free -= post(Move.RETURN, lot, Math.min(free, lost.returned() + lost.refunded()));
        post(Move.EXPIRE, lot, Math.min(free, lost.expired()));
        if (missing > 0 && lot.statusAt(account.now()) == GrantStatus.ACTIVE) {
            claims.add(new GrantRevoked(lot, List.of(), missing, missing));
        }
    }

    private long post(Move move, Grant lot, long amount) {
        postings.addAll(Posting.ifAny(move, lot.id(), amount));
        return Math.max(0, amount);
    }
}
