package creditledger.regions.link;

import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetOutbox;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Membership;
import creditledger.store.Chore;
import creditledger.store.EntryReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** The threads that keep a cell in step with the others. A single cell has none. */
@Component
final class LinkWork implements SmartLifecycle {
    private final List<Chore> chores = new ArrayList<>();

    LinkWork(
            Cells cells,
            Link link,
            Membership membership,
            BudgetCopies copies,
            DataSource database,
            EntryReader store) {
        if (cells.single()) {
            return;
        }
        membership.adopt(cells);
        chores.add(new Agreement(membership, link));
        chores.add(new Chore("budget-copies", Duration.ZERO, Duration.ofMillis(500)) {
            @Override
            protected boolean work() {
                return copies.follow();
            }
        });
        BudgetOutbox outbox = new BudgetOutbox(database);
        cells.peers().keySet().forEach(peer -> chores.add(new Delivery(cells.self(), peer, link, outbox, store)));
    }

    @Override
    public void start() {
        chores.forEach(Chore::start);
    }

    @Override
    public void stop() {
        chores.forEach(Chore::stopSoon);
        chores.forEach(Chore::stop);
    }

    @Override
    public boolean isRunning() {
        return chores.stream().anyMatch(Chore::isRunning);
    }
}
