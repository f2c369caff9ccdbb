package creditledger.command.account.regions;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.BudgetEvent.RefundSettled;
import creditledger.api.event.EntryType;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Allocation;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.rules.DebtRules;
import creditledger.command.account.rules.DecisionContext;
import creditledger.command.account.rules.GiveBack;
import creditledger.command.account.rules.TotalsRule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
    private long overdrawnRefunds;

    private Settlement(DecisionContext account, Budget budget) {
        this.account = account;
        this.budget = budget;
        this.unspent = new GiveBack(account, Move.UNBUDGET);
        this.grants = account.grants(
                budget.lots().stream().filter(budget::backs).map(Lot::grantId).toList());
    }

    /** Records what a report brings, which is nothing if it is not the newest. */
    public static @Nullable Refusal settle(
            DecisionContext account, SettleBudget command, Consumer<AccountEvent> ledger) {
        Budget report = command.budget();
        Budget budget = account.lookup().budget(report.id()).orElse(null);
        if (budget == null || !budget.region().equals(command.from())) {
            return Refusal.BUDGET_NOT_FOUND;
        }
        if (report.reportSequence() <= budget.reportSequence()) {
            return null;
        }
        return canFollow(report, budget)
                ? new Settlement(account, budget).book(report, ledger)
                : Refusal.BUDGET_MISMATCH;
    }

    /** A top-up may still be on its way, so the report may lack the last lots. */
    private static boolean canFollow(Budget report, Budget budget) {
        return report.lots().size() <= budget.lots().size()
                && IntStream.range(0, report.lots().size()).allMatch(i -> {
                    Lot told = report.lots().get(i);
                    Lot known = budget.lots().get(i);
                    return told.amount() == known.amount() && told.usage().canFollow(known.usage(), known.amount());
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

    private Lot backed(Lot lot, LotUsage usage) {
        LotUsage change = usage.since(lot.usage());
        Grant grant = requireNonNull(grants.get(lot.grantId()), lot.grantId());
        if (change.spent() < 0 && account.usedUp(grant)) {
            restored.add(grant);
        }
        post(Move.SETTLE, grant.id(), change.spent());
        post(Move.UNSETTLE, grant.id(), -change.spent());
        // The region's clock decides, even if the home's has not reached the expiry.
        unbudget(
                lot,
                change.expired(),
                Collections.max(List.of(account.now(), requireNonNullElse(lot.expiresAt(), Instant.MAX))));
        unbudget(lot, change.returned(), account.now());
        refund(lot, change.refunded());
        return lot.with(usage, 0);
    }

    /** An overdraft, or a lot whose credits the home took back by force. The newest spending is refunded first. */
    private Lot unbacked(Lot lot, LotUsage usage) {
        long change = usage.since(lot.usage()).billed();
        long overdrawn = Math.max(0, lot.overdrawn() + change);
        post(Move.OVERDRAW, Ids.DEBT, change);
        if (change < 0) {
            overdrawnRefunds += lot.overdrawn() - overdrawn;
            refund(lot, -change - lot.overdrawn());
        }
        return lot.with(usage, overdrawn);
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
