package creditledger.regions.link;

import static java.util.Objects.requireNonNull;

import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.command.LinkCommand.RecoverBudget;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopies.AccountBudgets;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.LostUsage;
import creditledger.regions.cell.Peers;
import creditledger.store.EntryReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings this cell and one peer together after either was restored. A restored cell first learns what the peer knows of
 * the budgets that it spends here, and reports nothing until it has. Then each cell sends all its copies again.
 */
final class Recovery {
    private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

    private final String peer;
    private final Link link;
    private final Peers peers;
    private final BudgetCopies copies;
    private final Homes homes;
    private final Commands commands;
    private final EntryReader store;
    private long epoch;
    private String after = "";

    Recovery(
            String peer,
            Link link,
            Peers peers,
            BudgetCopies copies,
            Homes homes,
            Commands commands,
            DataSource database) {
        this.peer = peer;
        this.link = link;
        this.peers = peers;
        this.copies = copies;
        this.homes = homes;
        this.commands = commands;
        this.store = new EntryReader(database);
    }

    /** Whether a step is due. Every node calls it, because each must drop what it remembers from before a restore. */
    boolean due() {
        Peers.State state = peers.state(peer);
        follow(state);
        return state.resendDue();
    }

    /** Drops what this node remembers from before a restore that happened under it. */
    private void follow(Peers.State state) {
        if (epoch != state.epoch()) {
            epoch = state.epoch();
            after = "";
            homes.forget();
        }
    }

    /** Takes the next step, and returns whether to go on at once. A step that is repeated changes nothing. */
    boolean step(Peers.State state) throws InterruptedException {
        follow(state);
        Instant lostThrough = state.lostThrough();
        if (lostThrough != null) {
            List<String> accounts = link.accountsAfter(peer, after);
            if (!accounts.isEmpty()) {
                boolean done = recover(accounts, lostThrough);
                after = done ? accounts.get(accounts.size() - 1) : after;
                return done;
            }
            // The table must hold what was recovered before any of it is sent.
            if (copies.follow()) {
                return true;
            }
            LOG.info("This cell has caught up with {} after a restore", peer);
        }
        copies.resend(peer, null);
        peers.caughtUp(peer, state);
        return true;
    }

    /** Returns false if a command has to be tried again. */
    private boolean recover(List<String> accounts, Instant lostThrough) throws InterruptedException {
        Map<String, List<BudgetCopy>> atHome = link.statement(peer, accounts).stream()
                .filter(BudgetCopy::atHome)
                .collect(Collectors.groupingBy(BudgetCopy::account));
        homes.host(atHome.keySet(), peer);
        List<RecoverBudget> losses = new ArrayList<>();
        for (AccountBudgets account : copies.of(List.copyOf(atHome.keySet()))) {
            LostUsage lost = new LostUsage(store, account, lostThrough);
            requireNonNull(atHome.get(account.account()))
                    .forEach(copy ->
                            losses.add(new RecoverBudget(copy.account(), peer, copy.budget(), lost.of(copy.budget()))));
        }
        losses.removeIf(loss -> loss.lost().isEmpty());
        boolean done = true;
        for (int i = 0; i < losses.size(); i += LinkController.MOST_NOTICES) {
            for (Decision decision :
                    commands.decideAll(losses.subList(i, Math.min(losses.size(), i + LinkController.MOST_NOTICES)))) {
                if (decision instanceof Decision.Refused refused) {
                    done &= !refused.code().temporary();
                    LOG.warn("A budget was not recovered from {}: {}", peer, refused.detail());
                }
            }
        }
        return done;
    }
}
