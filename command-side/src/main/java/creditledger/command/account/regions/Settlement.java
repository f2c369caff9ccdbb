package creditledger.command.account.regions;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.BudgetEvent.RefundSettled;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.GrantExpired;
import creditledger.api.event.GrantEvent.GrantExtended;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Limits;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.rules.DebtRules;
import creditledger.command.account.rules.DecisionContext;
import creditledger.command.account.rules.GiveBack;
import creditledger.command.account.rules.TotalsRule;
import creditledger.command.account.state.GrantLosses.Loss;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Books at home the difference between a region's report and the last one that was settled. */
public final class Settlement {
    private final DecisionContext account;
    private final Budget budget;
    private final Map<String, Grant> grants;
    private final List<Posting> postings = new ArrayList<>();
    private final Set<Grant> restored = new LinkedHashSet<>();
    private final List<Allocation> refunds = new ArrayList<>();
    private final GiveBack unspent;
    private final Map<String, Long> expired = new HashMap<>();
    private long overdrawnRefunds;

    private Settlement(DecisionContext account, Budget budget) {
        this.account = account;
        this.budget = budget;
        this.unspent = new GiveBack(account, Move.UNBUDGET);
        this.grants = account.grants(budget.lots().stream()
                .map(Lot::grantId)
                .filter(id -> !id.equals(Ids.DEBT))
                .toList());
    }

    /** Records what a report brings, which is nothing if it is not the newest. */
    public static @Nullable Refusal settle(
            DecisionContext account, SettleBudget command, Consumer<AccountEvent> ledger) {
        Budget report = command.budget();
        Budget budget = account.lookup()
                .budget(report.id())
                .orElse(command.afterRestore() ? Budget.empty(report.id(), report.region()) : null);
        if (budget == null || !budget.region().equals(command.from())) {
            return Refusal.BUDGET_NOT_FOUND;
        }
        if (report.reportSequence() <= budget.reportSequence()) {
            return null;
        }
        // A top-up may still be on its way, so the report may lack the last lots.
        boolean lostLots = Adoption.sharedLots(report, budget) < report.lots().size();
        BudgetChanged adopted = lostLots && command.afterRestore() ? Adoption.of(account, report, budget) : null;
        budget = adopted == null ? budget : adopted.budget();
        if ((lostLots && adopted == null) || !canFollow(command, budget)) {
            return Refusal.BUDGET_MISMATCH;
        }
        if (adopted != null) {
            if (!TotalsRule.allows(account.state(), adopted)) {
                return Refusal.LIMIT_EXCEEDED;
            }
            ledger.accept(adopted);
        }
        if (report.status() == BudgetStatus.CLOSED && budget.status() == BudgetStatus.OPEN) {
            // The region obeyed a close that a restore has taken from the home.
            budget = budget.with(BudgetStatus.CLOSING);
            ledger.accept(new BudgetChanged(EntryType.BUDGET_CLOSING, budget, List.of()));
        }
        return new Settlement(account, budget).book(report, ledger);
    }

    private static boolean canFollow(SettleBudget command, Budget budget) {
        List<Lot> told = command.budget().lots();
        return IntStream.range(0, told.size()).allMatch(i -> {
            Lot known = budget.lots().get(i);
            return told.get(i)
                    .usage()
                    .canFollow(known.usage(), command.afterRestore() ? Limits.MAX_AMOUNT : known.amount());
        });
    }

    private @Nullable Refusal book(Budget report, Consumer<AccountEvent> ledger) {
        BudgetChanged settled = settled(report);
        if (!TotalsRule.allows(account.state(), settled)) {
            return Refusal.LIMIT_EXCEEDED;
        }
        ledger.accept(settled);
        if (!refunds.isEmpty()) {
            GiveBack back = GiveBack.of(account, Move.REFUND, refunds);
            ledger.accept(new RefundSettled(
                    EntryType.BUDGET_REFUNDED, budget.id(), back.postings(), back.reissue(), back.restored()));
        }
        if (overdrawnRefunds > 0) {
            ledger.accept(DebtRules.refund(account, budget.id(), overdrawnRefunds));
        }
        return null;
    }

    private BudgetChanged settled(Budget report) {
        List<Lot> lots = new ArrayList<>(budget.lots());
        for (int i = 0; i < report.lots().size(); i++) {
            Lot lot = lots.get(i);
            LotUsage usage = report.lots().get(i).usage();
            lots.set(i, budget.backs(lot) ? backed(lot, usage) : unbacked(lot, usage));
        }
        postings.addAll(unspent.postings());
        restored.addAll(unspent.restored());
        Budget after = budget.reported(report.reportSequence(), lots);
        boolean over = budget.status() == BudgetStatus.CLOSING
                && report.status() == BudgetStatus.CLOSED
                && after.sum(Lot::outstanding) == 0;
        return new BudgetChanged(
                EntryType.SETTLED, over ? after.with(BudgetStatus.CLOSED) : after, postings, List.copyOf(restored));
    }

    /** What a restored region spent past the lot is overdrawn, and is the first to be refunded. */
    private Lot backed(Lot lot, LotUsage usage) {
        LotUsage change = usage.since(lot.usage());
        long spent = Math.max(0, change.spent());
        long settled = Math.min(spent, lot.outstanding());
        long overdrawn = lot.overdrawn() + spent - settled;
        long intoLot = spent - change.spent();
        long forgiven = Math.min(overdrawn, intoLot + change.refunded());
        long unsettled = Math.max(0, intoLot - forgiven);
        Lot after = lot.with(usage, overdrawn - forgiven);
        long ended = lot.outstanding() - settled + unsettled - after.outstanding();
        long lapsed = Math.min(ended, change.expired());
        Grant grant = grants.get(lot.grantId());
        if (unsettled > 0 && grant != null && account.usedUp(grant)) {
            restored.add(grant);
        }
        post(Move.SETTLE, lot.grantId(), settled);
        post(Move.OVERDRAW, Ids.DEBT, spent - settled);
        post(Move.UNSETTLE, lot.grantId(), unsettled);
        // The region's clock decides, even if the home's has not reached the expiry.
        unbudget(
                lot, lapsed, Collections.max(List.of(account.now(), requireNonNullElse(lot.expiresAt(), Instant.MAX))));
        unbudget(lot, ended - lapsed, account.now());
        refund(lot, intoLot + change.refunded() - forgiven - unsettled);
        overdrawnRefunds += forgiven;
        return after;
    }

    /** An overdraft, or a lot whose credits the home took back by force. The newest spending is refunded first. */
    private Lot unbacked(Lot lot, LotUsage usage) {
        long billed = usage.since(lot.usage()).billed();
        long change = billed - unexpire(lot, Math.min(billed, lot.outstanding()));
        long overdrawn = Math.max(0, lot.overdrawn() + change);
        post(Move.OVERDRAW, Ids.DEBT, change);
        if (change < 0) {
            overdrawnRefunds += lot.overdrawn() - overdrawn;
            refund(lot, -change - lot.overdrawn());
        }
        return lot.with(usage, overdrawn);
    }

    /** Pays for spending with those of a lot's credits that have expired at home since they were forced back. Returns how many. */
    private long unexpire(Lot lot, long most) {
        Grant grant = grants.get(lot.grantId());
        if (most <= 0 || grant == null || grant.revoked()) {
            return 0;
        }
        long left = expired.computeIfAbsent(grant.id(), unused -> expiredOf(lot));
        long taken = Math.min(most, left);
        expired.put(grant.id(), left - taken);
        post(Move.UNEXPIRE, grant.id(), taken);
        post(Move.SETTLE, grant.id(), taken);
        return taken;
    }

    /**
     * What a lot's grant has lost to expiry since it was given the lot's end, which for an allowance's is that period. A
     * grant that is not revoked forfeits credits by expiry, or to meet a claim.
     */
    private long expiredOf(Lot lot) {
        List<AccountEvent> newestFirst =
                account.lookup().grantHistory(lot.grantId()).toList();
        long atItsEnd = newestFirst.stream()
                .takeWhile(event -> !(event instanceof GrantExtended moved
                        && Objects.equals(moved.grant().expiresAt(), lot.expiresAt())))
                .filter(GrantExpired.class::isInstance)
                .mapToLong(AccountEvent::amount)
                .sum();
        long claimed = newestFirst.stream()
                .mapToLong(event ->
                        event instanceof GrantRevoked correction ? requireNonNullElse(correction.claim(), 0L) : 0)
                .sum();
        Loss loss = account.state().lossOf(lot.grantId());
        return Math.max(0, atItsEnd + loss.forfeited() - (claimed - loss.claim()));
    }

    private void unbudget(Lot lot, long amount, Instant time) {
        if (amount > 0) {
            unspent.addFrom(lot, amount, time);
        }
    }

    private void refund(Lot lot, long amount) {
        if (amount > 0) {
            refunds.add(new Allocation(lot.grantId(), amount));
        }
    }

    private void post(Move move, String grantId, long amount) {
        postings.addAll(Posting.ifAny(move, grantId, amount));
    }
}
