package creditledger.command.writer;

import static creditledger.sample.Sample.START;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.CloseBudget;
import creditledger.api.command.CommandKind;
import creditledger.api.command.Decision;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.RecoverBudget;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.region.BudgetStatus;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Origin;
import creditledger.command.writer.BudgetModelTest.Cell;
import creditledger.regions.cell.LostUsage;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Random commands in two cells, either of which now and then goes back a few rounds, and is used before it finds that out. */
class RestoredCellModelTest {
    private static final int SEEDS = 4;
    private static final int ROUNDS = 40;

    private final Cell home = new Cell("eu");
    private final Cell region = new Cell("us");
    private String account;
    private Random random;
    private RandomCommands atHome;
    private RandomCommands inRegion;
    private Instant now = START;

    @AfterEach
    void stop() {
        home.close();
        region.close();
    }

    @Test
    void whatTheHomeHadHeardOfStaysBilledAndEveryBudgetCanBeClosed() {
        Set<EntryType> seen = new HashSet<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            account = "seed-" + seed;
            random = new Random(seed);
            atHome = new RandomCommands(random, account);
            inRegion = new RandomCommands(random, account);
            play();
            closeAll();
            Balance books = home.node.head(account).balance();
            assertThat(books.budgeted()).as(account).isZero();
            assertThat(books.captured() - books.refunded()).as(account).isEqualTo(billedAtHome() + billedInRegion());
            for (Cell cell : List.of(home, region)) {
                ModelTest.assertChainedAndSnapshotsEqualReplays(cell.ledger(account));
                cell.ledger(account).forEach(entry -> seen.add(entry.event().type()));
            }
        }
        ModelTest.assertSoundHistory(home.database);
        ModelTest.assertSoundHistory(region.database);
        assertThat(seen).contains(EntryType.BUDGET_ADOPTED, EntryType.BUDGET_RECOVERED);
    }

    private void play() {
        Origin origin = Origin.of("first", "test");
        home.node.decide(new GrantCredits(
                account, origin, "first", 60, now.plusSeconds(20 + random.nextInt(60)), 50, Category.PAID, null));
        home.node.decide(new OpenBudget(account, origin, "first", "us", 50, 10));
        for (int round = 0; round < ROUNDS; round += 5) {
            Cell victim = random.nextBoolean() ? home : region;
            int backup = victim.ledger(account).size();
            for (int i = 0; i < 4; i++) {
                useHome(round + i);
                exchange();
                useRegion(true);
            }
            exchange();
            long billed = billedInRegion();
            victim.node.saveSnapshots();
            for (String table : List.of("ledger.event", "ledger.snapshot")) {
                victim.database.tamper(
                        "delete from %s where account = '%s' and sequence > %d".formatted(table, account, backup));
            }
            if (victim == home) {
                useHome(round + 4);
            } else {
                recoverRegion(billed);
            }
            exchange();
        }
    }

    private void recoverRegion(long billedBefore) {
        Instant lostThrough = now;
        long restored = billedInRegion();
        useRegion(false);
        long spentAgain = billedInRegion() - restored;
        long refunded = home.node.head(account).balance().refunded();
        for (int attempt = 0; attempt < 2; attempt++) {
            LostUsage lost = new LostUsage(
                    region.node.reader, region.copies.of(List.of(account)).get(0), lostThrough);
            home.budgets(account)
                    .map(budget -> new RecoverBudget(account, "eu", budget, lost.of(budget)))
                    .filter(command -> !command.lost().isEmpty())
                    .forEach(command -> deliver(region, command));
        }
        exchange();
        assertThat(billedInRegion()).as(account).isGreaterThanOrEqualTo(billedBefore + spentAgain);
        assertThat(home.node.head(account).balance().refunded()).as(account).isEqualTo(refunded);
    }

    private void useHome(int round) {
        tick(1);
        home.node.writer.decideAll(Stream.concat(
                        Stream.generate(() -> atHome.next(now, 9)).limit(3),
                        Stream.of(BudgetModelTest.ofBudgets(random, account, round)))
                .toList());
    }

    private void useRegion(boolean mayRefund) {
        tick(1);
        region.node.writer.decideAll(Stream.generate(() -> inRegion.next(now, 4))
                .limit(10)
                .filter(command -> command instanceof KeyedCommand keyed
                        && !BudgetModelTest.FOR_THE_HOME.contains(keyed.kind())
                        && (mayRefund || keyed.kind() != CommandKind.REFUND))
                .toList());
    }

    private void closeAll() {
        home.budgets(account)
                .forEach(budget ->
                        home.node.decide(new CloseBudget(account, Origin.of(budget.id(), "test"), budget.id(), false)));
        tick(1_000);
        region.node.decide(new ExpireCredits(account));
        exchange();
        assertThat(home.budgets(account))
                .allMatch(budget ->
                        Set.of(BudgetStatus.CLOSED, BudgetStatus.FORCED).contains(budget.status()));
    }

    private void exchange() {
        report();
        home.budgets(account)
                .forEach(budget -> deliver(region, new ReceiveBudget(account, "eu", budget, Set.of(), false)));
        report();
    }

    private void report() {
        region.budgets(account).forEach(budget -> deliver(home, new SettleBudget(account, "us", budget, true)));
    }

    private static void deliver(Cell cell, LinkCommand copy) {
        assertThat(cell.node.decide(copy)).as("%s", copy).isEqualTo(new Decision.Synced());
    }

    private void tick(int seconds) {
        now = now.plusSeconds(seconds);
        home.database.setTime(now);
        region.database.setTime(now);
    }

    private long billedAtHome() {
        return home.ledger(account).stream()
                .map(Entry::event)
                .mapToLong(event -> switch (event.type()) {
                    case CAPTURED, CHARGED -> event.amount();
                    case REFUNDED -> -event.amount();
                    default -> 0;
                })
                .sum();
    }

    private long billedInRegion() {
        Balance balance = region.copies.of(List.of(account)).get(0).balance();
        return balance.captured() - balance.refunded();
    }
}
