package creditledger.query.freshness;

import creditledger.query.table.BalanceRow;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import creditledger.store.StoredEntry;

/** One account's latest entry. Other accounts' backlog delays a read only if this one has entries in it. */
record AccountGoal(String account, Mark wanted, EntryReader store, QueryDatabase tables) implements Goal {

    static AccountGoal of(String account, EntryReader store, QueryDatabase tables) {
        Mark head = store.find(Probe.head(account)).map(AccountGoal::markOf).orElse(Mark.START);
        return new AccountGoal(account, head, store, tables);
    }

    @Override
    public Mark reached(Progress progress) {
        return tables.find(BalanceRow.class, account)
                .map(row -> new Mark(row.sequence(), row.hash()))
                .orElse(Mark.START);
    }

    @Override
    public boolean isInStore(Mark reached) {
        return store.after(account, reached.number() - 1, 1).stream()
                .map(AccountGoal::markOf)
                .anyMatch(reached::equals);
    }

    private static Mark markOf(StoredEntry entry) {
        return new Mark(entry.sequence(), entry.hash());
    }
}
