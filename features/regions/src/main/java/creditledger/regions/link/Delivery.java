package creditledger.regions.link;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Grant;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.BudgetOutbox;
import creditledger.regions.cell.Link;
import creditledger.regions.link.LinkMessages.BudgetNotice;
import creditledger.regions.link.LinkMessages.BudgetNotices;
import creditledger.regions.link.LinkMessages.BudgetReceipts;
import creditledger.store.Chore;
import creditledger.store.EntryReader;
import creditledger.store.Findings;
import creditledger.store.Probe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends one peer the copies of budgets that it has not acknowledged. */
final class Delivery extends Chore {
    private static final Logger LOG = LoggerFactory.getLogger(Delivery.class);
    private static final long NANOS_BETWEEN_WARNINGS = TimeUnit.MINUTES.toNanos(1);

    private final String self;
    private final String peer;
    private final Link link;
    private final BudgetOutbox outbox;
    private final EntryReader store;
    private long lastWarning = System.nanoTime() - NANOS_BETWEEN_WARNINGS;

    Delivery(String self, String peer, Link link, BudgetOutbox outbox, EntryReader store) {
        super("link-" + peer, Duration.ZERO, Duration.ofMillis(500));
        this.self = self;
        this.peer = peer;
        this.link = link;
        this.outbox = outbox;
        this.store = store;
    }

    @Override
    protected boolean work() throws InterruptedException {
        List<BudgetCopy> due = outbox.take(peer, LinkMessages.MOST_NOTICES);
        if (due.isEmpty()) {
            return false;
        }
        try {
            send(due);
        } catch (Link.Failed e) {
            warn(String.valueOf(e.getMessage()));
            return false;
        }
        return due.size() == LinkMessages.MOST_NOTICES;
    }

    private void send(List<BudgetCopy> due) throws InterruptedException {
        Findings grants = store.lookUp(due.stream().flatMap(Delivery::grantsOf).collect(Collectors.toSet()));
        var notices = new BudgetNotices(
                self, due.stream().map(copy -> notice(copy, grants)).toList());
        var receipts = link.call(peer, LinkMessages.BUDGETS, notices, BudgetReceipts.class)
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
        outbox.acknowledge(taken);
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
