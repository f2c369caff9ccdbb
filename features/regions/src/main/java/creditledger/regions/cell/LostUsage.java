package creditledger.regions.cell;

import creditledger.api.entry.Entry;
import creditledger.api.region.Budget;
import creditledger.api.region.Lot;
import creditledger.api.region.LotId;
import creditledger.api.region.LotUsage;
import creditledger.regions.cell.BudgetCopies.AccountBudgets;
import creditledger.store.EntryReader;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a restored region has lost of a budget: what its home had been told, less what the backup had. The
 * region's spending since the restore is no part of that, so both are billed.
 */
public final class LostUsage {
    private final EntryReader reader;
    private final AccountBudgets account;
    private final long lastRestored;
    private @Nullable Map<LotId, LotUsage> sinceRestore;

    /** Entries that were recorded after {@code lostThrough} were written after the restore. */
    public LostUsage(EntryReader reader, AccountBudgets account, Instant lostThrough) {
        this.reader = reader;
        this.account = account;
        this.lastRestored = lastThrough(lostThrough);
    }

    /** What to add to the usage of each lot. Empty if the home's last report is of an entry that the region still has. */
    public List<LotUsage> of(Budget atHome) {
        BudgetCopy own = account.copies().stream()
                .filter(copy -> copy.budget().id().equals(atHome.id()))
                .findFirst()
                .orElse(null);
        if (atHome.reportSequence() == 0
                || (own != null && atHome.reportSequence() - own.reportOffset() <= lastRestored)) {
            return List.of();
        }
        List<Lot> lots = own == null ? List.of() : own.budget().lots();
        return IntStream.range(0, atHome.lots().size())
                .mapToObj(i -> lost(
                        atHome.lots().get(i),
                        i < lots.size() ? lots.get(i).usage() : LotUsage.NONE,
                        sinceRestore().getOrDefault(new LotId(atHome.id(), i + 1), LotUsage.NONE)))
                .toList();
    }

    /**
     * Spending never falls below the backup's, whose operations can all be refunded here again. Credits that ended both
     * before and after the restore count once, and those that were spent did not expire.
     */
    private static LotUsage lost(Lot atHome, LotUsage now, LotUsage sinceRestore) {
        LotUsage told = atHome.usage();
        LotUsage missing = told.since(now.since(sinceRestore));
        long refunded = Math.max(0, missing.refunded());
        long spent = Math.max(refunded, missing.spent());
        long returned = Math.max(0, told.returned() - now.returned());
        long unspent = atHome.amount() - now.spent() - spent - now.returned() - returned;
        long expired = Math.max(told.expired(), Math.min(now.expired(), unspent)) - now.expired();
        return new LotUsage(spent, Math.max(expired, refunded - spent), returned, refunded);
    }

    private Map<LotId, LotUsage> sinceRestore() {
        if (sinceRestore == null) {
            Map<LotId, LotUsage> usage = new HashMap<>();
            reader.forEachPage(
                    account.account(),
                    lastRestored,
                    account.sequence(),
                    page -> page.forEach(stored -> {
                        Entry entry = stored.entry();
                        entry.event()
                                .postings()
                                .forEach(posting -> usage.merge(
                                        LotId.of(posting.grantId()), CopyFold.usageOf(entry, posting), LotUsage::plus));
                    }));
            sinceRestore = usage;
        }
        return sinceRestore;
    }

    /** An account's times never go back, so this is a binary search. */
    private long lastThrough(Instant time) {
        long low = 0;
        long high = account.sequence();
        while (low < high) {
            long middle = (low + high + 1) / 2;
            if (reader.after(account.account(), middle - 1, 1)
                    .get(0)
                    .entry()
                    .recordedAt()
                    .isAfter(time)) {
                high = middle - 1;
            } else {
                low = middle;
            }
        }
        return low;
    }
}
