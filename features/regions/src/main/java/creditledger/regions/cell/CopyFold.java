package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.FreezeChanged;
import creditledger.api.event.BudgetEvent.BudgetChanged;
import creditledger.api.event.BudgetEvent.BudgetClosed;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.BudgetReceived;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.region.LotId;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Applies entries to the copies of their accounts' budgets. */
final class CopyFold {
    private final String self;
    private final Map<String, Map<String, BudgetCopy>> byAccount = new HashMap<>();

    CopyFold(String self, List<BudgetCopy> copies) {
        this.self = self;
        copies.forEach(this::put);
    }

    List<BudgetCopy> copies() {
        return byAccount.values().stream()
                .flatMap(copies -> copies.values().stream())
                .toList();
    }

    void apply(Entry entry) {
        AccountEvent event = entry.event();
        if (event instanceof BudgetChanged lost && event.type() == EntryType.BUDGET_RECOVERED) {
            recover(entry, lost.budget());
        } else if (event instanceof FreezeChanged) {
            announce(entry);
        } else if (event instanceof BudgetChanged changed) {
            replace(entry, changed.budget());
        } else if (event instanceof GrantRevoked revoked && revoked.grant().revoked()) {
            recall(entry, revoked.grant());
        } else if (event instanceof BudgetReceived received) {
            receive(entry, received);
        } else if (event instanceof BudgetClosed) {
            report(entry, event.operationId(), budget -> budget.with(BudgetStatus.CLOSED));
        } else {
            event.postings().forEach(posting -> use(entry, posting));
        }
    }

    /** A settlement records what the region reported, so it is not sent back to the region. */
    private void replace(Entry entry, Budget budget) {
        BudgetCopy before = of(entry.account()).get(budget.id());
        put(
                before != null && entry.event().type() == EntryType.SETTLED
                        ? new BudgetCopy(entry.account(), budget.region(), budget, before.changed(), before.delivered())
                        : new BudgetCopy(entry.account(), budget.region(), budget, entry.sequence(), false));
    }

    private void recover(Entry entry, Budget lost) {
        BudgetCopy copy = requireNonNull(of(entry.account()).get(lost.id()), lost.id());
        List<Lot> lots = new ArrayList<>(copy.budget().lots());
        for (int i = 0; i < lost.lots().size(); i++) {
            lots.set(
                    i,
                    lots.get(i).with(lots.get(i).usage().plus(lost.lots().get(i).usage()), 0));
        }
        put(copy.changedBy(entry, copy.budget().reported(lost.reportSequence(), lots)));
    }

    /** Any copy that is sent says whether its account is frozen, so one for each peer is enough. */
    private void announce(Entry entry) {
        Set<String> peers = new HashSet<>();
        for (BudgetCopy copy : List.copyOf(of(entry.account()).values())) {
            if (!peers.add(copy.peer())) {
                continue;
            }
            if (copy.atHome()) {
                put(copy.changedBy(entry, copy.budget()));
            } else {
                report(entry, copy.budget().id(), budget -> budget);
            }
        }
    }

    private void recall(Entry entry, Grant grant) {
        of(entry.account())
                .replaceAll((id, copy) -> copy.budget().status() == BudgetStatus.OPEN
                                && copy.budget().lots().stream()
                                        .anyMatch(lot -> lot.grantId().equals(grant.id()))
                        ? copy.changedBy(entry, copy.budget())
                        : copy);
    }

    private void receive(Entry entry, BudgetReceived received) {
        Grant grant = received.grant();
        of(entry.account())
                .computeIfAbsent(
                        received.budgetId(),
                        id -> new BudgetCopy(entry.account(), received.home(), Budget.empty(id, self), 0, false));
        report(entry, received.budgetId(), budget -> budget.plus(List.of(Lot.partOf(grant, grant.amount()))));
    }

    private void use(Entry entry, Posting posting) {
        LotId id = LotId.of(posting.grantId());
        LotUsage change = usageOf(entry, posting);
        if (id != null && !change.equals(LotUsage.NONE)) {
            report(entry, id.budgetId(), budget -> {
                List<Lot> lots = new ArrayList<>(budget.lots());
                Lot lot = lots.get(id.number() - 1);
                lots.set(id.number() - 1, lot.with(lot.usage().plus(change), 0));
                return budget.reported(entry.sequence(), lots);
            });
        }
    }

    /** A refund that goes straight home never came back into the lot, so it stays spent. */
    static LotUsage usageOf(Entry entry, Posting posting) {
        boolean ofARefund = entry.event().type() == EntryType.REFUNDED;
        long n = posting.amount();
        return switch (posting.move()) {
            case CAPTURE, CHARGE -> new LotUsage(n, 0, 0, 0);
            case REFUND -> new LotUsage(-n, 0, 0, 0);
            case EXPIRE -> new LotUsage(0, n, 0, 0);
            case RETURN -> ofARefund ? new LotUsage(n, 0, 0, n) : new LotUsage(0, 0, n, 0);
            default -> LotUsage.NONE;
        };
    }

    private void report(Entry entry, String budgetId, UnaryOperator<Budget> change) {
        BudgetCopy copy = requireNonNull(of(entry.account()).get(budgetId), budgetId);
        Budget after = change.apply(copy.budget());
        put(copy.changedBy(entry, after.reported(entry.sequence() + copy.reportOffset(), after.lots())));
    }

    private void put(BudgetCopy copy) {
        of(copy.account()).put(copy.budget().id(), copy);
    }

    private Map<String, BudgetCopy> of(String account) {
        return byAccount.computeIfAbsent(account, unused -> new TreeMap<>());
    }
}
