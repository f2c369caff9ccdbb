package creditledger.regions.link;

import static java.util.Objects.requireNonNull;

import creditledger.api.value.Grant;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Peers;
import creditledger.regions.link.LinkController.BudgetNotice;
import creditledger.regions.link.LinkController.BudgetNotices;
import creditledger.regions.link.LinkController.BudgetReceipts;
import creditledger.store.EntryReader;
import creditledger.store.LookupResult;
import creditledger.store.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/** Sends one peer the copies of budgets that it has not acknowledged. */
final class BudgetCopySender {
    /** Takes the copies that are due and postpones them, so one that cannot be delivered holds up no other. */
    private static final String TAKE_DUE = """
            update ledger.budget set due_at = now() + interval '2 seconds'
            where (account, budget_id) in (
                select account, budget_id from ledger.budget where peer = ? and due_at <= now()
                order by due_at limit ? for update skip locked)
            returning account, budget_id""";

    /** A copy that has changed since it was read stays due, and has waited only since then. */
    private static final String ACKNOWLEDGE = """
            update ledger.budget set due_at = case when changed > ? then due_at end, undelivered_since = case when changed > ? then now() end
            where account = ? and budget_id = ? and due_at is not null""";

    private final String self;
    private final String peer;
    private final Link link;
    private final BudgetCopies copies;
    private final JdbcTemplate sql;
    private final EntryReader store;
    private final Consumer<String> warnings;

    private record Due(String account, String budgetId) {}

    BudgetCopySender(
            String self, String peer, Link link, BudgetCopies copies, DataSource database, Consumer<String> warnings) {
        this.self = self;
        this.peer = peer;
        this.link = link;
        this.copies = copies;
        this.sql = new JdbcTemplate(database);
        this.store = new EntryReader(database);
        this.warnings = warnings;
    }

    boolean anyDue() {
        return requireNonNull(sql.queryForObject(
                "select exists (select from ledger.budget where peer = ? and due_at <= now())", Boolean.class, peer));
    }

    /** Sends the copies that have waited longest, and returns whether there may be more. */
    boolean sendNext(Peers.State state) throws InterruptedException {
        List<Due> due = sql.query(
                TAKE_DUE,
                (row, number) -> new Due(row.getString(1), row.getString(2)),
                peer,
                LinkController.MOST_NOTICES);
        sendInHalves(due, state);
        return due.size() == LinkController.MOST_NOTICES;
    }

    /** Halves the message until a copy that either cell cannot read fails alone. */
    private void sendInHalves(List<Due> due, Peers.State state) throws InterruptedException {
        try {
            send(due, state);
        } catch (RuntimeException e) {
            if (e instanceof DataAccessException || (e instanceof Link.Failed failed && !failed.becauseOfTheBody())) {
                throw e;
            }
            if (due.size() > 1) {
                sendInHalves(due.subList(0, due.size() / 2), state);
                sendInHalves(due.subList(due.size() / 2, due.size()), state);
            } else {
                warnings.accept("The copy " + due + " could not be sent: " + e.getMessage());
            }
        }
    }

    private void send(List<Due> due, Peers.State state) throws InterruptedException {
        List<BudgetCopy> sent = copies
                .inTable(due.stream().map(Due::account).distinct().toList())
                .stream()
                .filter(copy ->
                        due.contains(new Due(copy.account(), copy.budget().id())))
                .sorted(BudgetCopy.LOCK_ORDER)
                .toList();
        LookupResult latest = store.lookUp(sent.stream()
                .flatMap(copy -> Stream.concat(Stream.of(Probe.head(copy.account())), grantsOf(copy)))
                .collect(Collectors.toSet()));
        var notices = new BudgetNotices(
                self,
                state.restores(),
                sent.stream().map(copy -> notice(copy, latest)).toList());
        var receipts = link.call(peer, LinkController.BUDGETS, notices, BudgetReceipts.class)
                .receipts();
        List<Object[]> taken = new ArrayList<>();
        for (int i = 0; i < sent.size(); i++) {
            BudgetCopy copy = sent.get(i);
            String refusal = receipts.get(i).refusal();
            if (refusal == null) {
                taken.add(new Object[] {
                    copy.changed(),
                    copy.changed(),
                    copy.account(),
                    copy.budget().id()
                });
            } else {
                warnings.accept("The cell " + peer + " refused a budget of " + copy.account() + ": " + refusal);
            }
        }
        sql.batchUpdate(ACKNOWLEDGE, taken);
    }

    private static BudgetNotice notice(BudgetCopy copy, LookupResult latest) {
        Set<String> revoked = grantsOf(copy)
                .flatMap(probe -> latest.get(probe).stream())
                .map(stored -> requireNonNull(stored.entry().event().grant()))
                .filter(Grant::revoked)
                .map(Grant::id)
                .collect(Collectors.toSet());
        boolean frozen = latest.get(Probe.head(copy.account()))
                .orElseThrow()
                .entry()
                .balance()
                .frozen();
        return new BudgetNotice(copy.account(), copy.budget(), revoked, frozen);
    }

    private static Stream<Probe> grantsOf(BudgetCopy copy) {
        return copy.atHome()
                ? copy.budget().lots().stream().map(lot -> Probe.grant(copy.account(), lot.grantId()))
                : Stream.empty();
    }
}
