package creditledger.reconciliation.audit;

import static java.util.Objects.requireNonNull;

import creditledger.api.entry.Entry;
import creditledger.query.allowance.AllowanceRow;
import creditledger.query.balance.AccountSearchRow;
import creditledger.query.balance.BalanceRow;
import creditledger.query.entry.EntryRow;
import creditledger.query.grant.GrantRow;
import creditledger.query.table.Row;
import creditledger.query.usage.AccountUsageRow;
import creditledger.store.Probe;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that the histories of some accounts should have left in the query tables. It adds them to the sums. */
final class ExpectedRows {
    private final Map<String, OfAccount> byAccount = new HashMap<>();
    private final ExpectedOperations operations;
    private final ExpectedGrants grants;
    private final RowSums sums;

    ExpectedRows(RowSums sums, StoreScan store, Map<String, Checkpoint> checkpoints) {
        this.sums = sums;
        this.grants = new ExpectedGrants(sums, store);
        this.operations = new ExpectedOperations(sums, store, account -> of(account).resumedAt);
        checkpoints.forEach((account, checkpoint) -> of(account).resume(checkpoint));
    }

    /** @param ended the latest earlier entry of each ended operation that the page names */
    void add(List<Entry> page, Map<Probe, Entry> ended) {
        page.forEach(entry -> of(entry.account()).add(entry));
        operations.add(page, ended);
        grants.add(page);
    }

    /** Adds the rows that later entries could still change to the sums, and returns them for each account's checkpoint. */
    Map<String, Checkpoint.OpenRows> finish() {
        operations.finish();
        Map<String, List<GrantRow>> live = grants.live().stream().collect(Collectors.groupingBy(Row::account));
        Map<String, Checkpoint.OpenRows> open = new HashMap<>();
        byAccount.forEach((account, rows) -> open.put(account, rows.finish(live.getOrDefault(account, List.of()))));
        return open;
    }

    private OfAccount of(String account) {
        return byAccount.computeIfAbsent(account, OfAccount::new);
    }

    private final class OfAccount {
        private final String account;
        private final ExpectedTerms terms = new ExpectedTerms(sums);
        private @Nullable BalanceRow balanceAtCheckpoint;
        private @Nullable Entry latest;
        private long resumedAt;
        private Instant day = Instant.MIN;
        private long daysUsage;

        OfAccount(String account) {
            this.account = account;
        }

        void resume(Checkpoint checkpoint) {
            Checkpoint.OpenRows rows = checkpoint.rows();
            resumedAt = checkpoint.replay().sequence();
            balanceAtCheckpoint = rows.balance();
            day = checkpoint.replay().recordedAt().truncatedTo(ChronoUnit.DAYS);
            daysUsage = rows.lastDaysUsage();
            terms.resume(rows);
            rows.grants().forEach(grants::resume);
            sums.expect(GrantRow.class, account, rows.usedUpGrants());
            sums.expect(AllowanceRow.class, account, rows.endedAllowances());
            sums.expect(AccountUsageRow.class, account, daysUsage);
        }

        void add(Entry entry) {
            latest = entry;
            sums.expect(new EntryRow(entry));
            terms.add(entry);
            Instant entrysDay = entry.recordedAt().truncatedTo(ChronoUnit.DAYS);
            if (!entrysDay.equals(day)) {
                day = entrysDay;
                daysUsage = 0;
            }
            for (AccountUsageRow row : AccountUsageRow.of(entry)) {
                daysUsage += sums.expect(row);
            }
        }

        Checkpoint.OpenRows finish(List<GrantRow> liveGrants) {
            var open = new Checkpoint.OpenRows(
                    latest == null ? requireNonNull(balanceAtCheckpoint) : new BalanceRow(latest),
                    liveGrants,
                    terms.allowances(),
                    terms.limits(),
                    terms.counts(),
                    sums.expected(GrantRow.class, account),
                    sums.expected(AllowanceRow.class, account),
                    daysUsage);
            sums.expect(open.balance());
            sums.expect(new AccountSearchRow(account));
            Stream.of(open.grants(), open.allowances(), open.limits(), open.counts())
                    .forEach(rows -> rows.forEach(sums::expect));
            return open;
        }
    }
}
