package creditledger.command.account.regions;

import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.EntryType;
import creditledger.api.region.Budget;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import creditledger.command.account.rules.DecisionContext;
import creditledger.command.account.rules.Draw;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a restored home pin credits again for the lots that it had sent, and has lost the entries of. */
final class Adoption {
    private Adoption() {}

    /** How many lots, from the first, the two copies have in common. */
    static int sharedLots(Budget report, Budget budget) {
        int most = Math.min(report.lots().size(), budget.lots().size());
        return IntStream.range(0, most)
                .filter(i ->
                        report.lots().get(i).amount() != budget.lots().get(i).amount()
                                || report.lots().get(i).overdraft()
                                        != budget.lots().get(i).overdraft())
                .findFirst()
                .orElse(most);
    }

    /**
     * Puts the region's other lots after the shared ones, and ahead of any that the home has added since the restore.
     * Each is taken from a grant with the same terms. If none has enough it is borrowed, and free credits then repay it.
     * Null if that cannot be: the home's own lots were used, or there would be too many.
     */
    static @Nullable BudgetChanged of(DecisionContext account, Budget report, Budget budget) {
        int shared = sharedLots(report, budget);
        List<Lot> later = budget.lots().subList(shared, budget.lots().size());
        if (report.lots().size() + later.size() > Budget.MOST_LOTS
                || later.stream().anyMatch(lot -> !lot.usage().equals(LotUsage.NONE))) {
            return null;
        }
        Map<Grant, Long> free = new LinkedHashMap<>();
        Draw.forAdoption(account)
                .credits()
                .forEach(part ->
                        free.put(account.state().grants().get(part.grantId()).terms(), part.amount()));
        List<Lot> lots = new ArrayList<>(budget.lots().subList(0, shared));
        List<Posting> postings = new ArrayList<>();
        for (Lot lot : report.lots().subList(shared, report.lots().size())) {
            String source = budget.backs(lot) ? takeFrom(free, lot) : Ids.DEBT;
            if (budget.backs(lot)) {
                postings.addAll(Posting.ifAny(Move.BORROW, Ids.DEBT, source.equals(Ids.DEBT) ? lot.amount() : 0));
                postings.add(new Posting(Move.BUDGET, source, lot.amount()));
            }
            lots.add(lot.from(source));
        }
        lots.addAll(later);
        return new BudgetChanged(EntryType.BUDGET_ADOPTED, budget.reported(budget.reportSequence(), lots), postings);
    }

    private static String takeFrom(Map<Grant, Long> free, Lot lot) {
        for (Map.Entry<Grant, Long> credits : free.entrySet()) {
            Grant grant = credits.getKey();
            if (credits.getValue() >= lot.amount()
                    && grant.priority() == lot.priority()
                    && grant.category() == lot.category()
                    && Objects.equals(grant.expiresAt(), lot.expiresAt())) {
                credits.setValue(credits.getValue() - lot.amount());
                return grant.id();
            }
        }
        return Ids.DEBT;
    }
}
