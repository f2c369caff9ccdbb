package creditledger.regions.link;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Grant;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Link;
import creditledger.regions.link.LinkController.BudgetNotice;
import creditledger.regions.link.LinkController.BudgetNotices;
import creditledger.regions.link.LinkController.BudgetReceipts;
import creditledger.store.EntryReader;
import creditledger.store.Findings;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;

/** Sends one peer the copies of budgets that it has not acknowledged. */
final class Delivery {
    private static final Logger LOG = LoggerFactory.getLogger(Delivery.class);
    private static final long NANOS_BETWEEN_WARNINGS = TimeUnit.MINUTES.toNanos(1);

    private final String self;
    private final String peer;
    private final Link link;
    private final JdbcTemplate sql;
    private final EntryReader store;
    private long lastWarning = System.nanoTime() - NANOS_BETWEEN_WARNINGS;

    Delivery(String self, String peer, Link link, DataSource database) {

        this.self = self;
        this.peer = peer;
        this.link = link;
        this.sql = new JdbcTemplate(database);
        this.store = new EntryReader(database);
    }

    boolean anyDue() {
        return requireNonNull(sql.queryForObject(
                "select exists (select from ledger.budget where peer = ? and due_at <= now())", Boolean.class, peer));
    }

    /** Sends the copies that have waited longest. They go to the back, so one that the peer refuses holds up no other. */
    boolean sendNext() throws InterruptedException {
        List<BudgetCopy> due = sql.query("""
                update ledger.budget set due_at = now() + interval '2 seconds'
                where (account, budget_id) in (
                    select account, budget_id from ledger.budget where peer = ? and due_at <= now()
                    order by due_at limit ? for update skip locked)
                returning *""", (row, number) -> BudgetCopy.read(row), peer, LinkController.MOST_NOTICES);
        try {
            send(due);
            return due.size() == LinkController.MOST_NOTICES;
        } catch (Link.Failed e) {
            warn(String.valueOf(e.getMessage()));
            return false;
        }
    }

    private void send(List<BudgetCopy> due) throws InterruptedException {
        Findings grants = store.lookUp(due.stream().flatMap(Delivery::grantsOf).collect(Collectors.toSet()));
        var notices = new BudgetNotices(
                self, due.stream().map(copy -> notice(copy, grants)).toList());
        var receipts = link.call(peer, LinkController.BUDGETS, notices, BudgetReceipts.class)
                .receipts();
        List<BudgetCopy> taken = new ArrayList<>();
        for (int i = 0; i < due.size(); i++) {
            String refusal = receipts.get(i).refusal();
            if (refusal == null) {
                taken.add(due.get(i));
            } else {
                warn("The cell " + peer + " refused a budget of " + due.get(i).account() + ": " + refusal);
            }
        }
        // A copy that has changed since it was read stays due.
        sql.batchUpdate(
                "update ledger.budget set due_at = null where account = ? and budget_id = ? and changed = ?",
                taken.stream()
                        .sorted(BudgetCopy.LOCK_ORDER)
                        .map(copy -> new Object[] {copy.account(), copy.budget().id(), copy.changed()})
                        .toList());
    }

    private static BudgetNotice notice(BudgetCopy copy, Findings grants) {
        Set<String> revoked = grantsOf(copy)
                .flatMap(probe -> grants.get(probe).stream())
                .map(stored -> requireNonNull(stored.entry().event().grant()))
                .filter(Grant::revoked)
                .map(Grant::id)
                .collect(Collectors.toSet());
        return new BudgetNotice(copy.account(), copy.budget(), revoked);
    }

    private static Stream<Probe> grantsOf(BudgetCopy copy) {
        return copy.atHome()
                ? copy.budget().lots().stream().map(lot -> Probe.grant(copy.account(), lot.grantId()))
                : Stream.empty();
    }

    private void warn(String what) {
        if (System.nanoTime() - lastWarning >= NANOS_BETWEEN_WARNINGS) {
            lastWarning = System.nanoTime();
            LOG.warn("Budgets will be sent again. {}", what);
        }
    }
}
