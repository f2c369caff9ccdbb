package creditledger.command.writer;

import static creditledger.sample.Sample.START;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CloseBudget;
import creditledger.api.command.CommandKind;
import creditledger.api.command.Decision;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.FreezeAccount;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand;
import creditledger.api.command.LinkCommand.ReceiveBudget;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.StartAllowance;
import creditledger.api.command.TopUpBudget;
import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.event.GrantEvent.GrantRevoked;
import creditledger.api.region.Budget;
import creditledger.api.region.BudgetStatus;
import creditledger.api.region.Lot;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.Move;
import creditledger.api.value.Origin;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.BudgetCopy;
import creditledger.regions.cell.Cells;
import creditledger.store.StoredEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Random commands in two cells, whose copies of budgets are lost, repeated and reordered on the way. */
class BudgetModelTest {
    private static final int SEEDS = 10;
    private static final int ROUNDS = 60;
    private static final int PLAN_ROUND = 20;
    static final Set<CommandKind> FOR_THE_HOME = EnumSet.of(
            CommandKind.GRANT,
            CommandKind.REVOKE,
            CommandKind.CHARGEBACK,
            CommandKind.EXTEND_GRANT,
            CommandKind.FREEZE,
            CommandKind.UNFREEZE,
            CommandKind.CREDIT_LIMIT);

    static final class Cell implements AutoCloseable {
        final TestDatabase database = new TestDatabase();
        final TestNode node = new TestNode(database.pool);
        final BudgetCopies copies;

        Cell(String name) {
            copies = new BudgetCopies(database.pool, new Cells(name, Map.of(), Cells.SINGLE.rule()));
            database.sql.update("insert into ledger.budget_progress values (0)");
        }

        Stream<Budget> budgets(String account) {
            return copies.of(List.of(account)).get(0).copies().stream().map(BudgetCopy::budget);
        }

        List<Entry> ledger(String account) {
            return node.reader.after(account, 0, 100_000).stream()
                    .map(StoredEntry::entry)
                    .toList();
        }

        @Override
        public void close() {
            node.close();
            database.close();
        }
    }

    private final Cell home = new Cell("eu");
    private final Cell region = new Cell("us");
    private final Set<String> revoked = new HashSet<>();

    @AfterEach
    void stop() {
        home.close();
        region.close();
    }

    @Test
    void spendingStaysWithinTheBoundAndEveryCreditIsAccountedFor() {
        Set<Object> seen = new HashSet<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            String account = "seed-" + seed;
            TwoCellModel model = play(new Random(seed), account, seed > SEEDS - 3, seed <= 3);
            heal(account, model);
            model.assertAccountedFor(
                    home.node.head(account).balance(), region.node.head(account).balance());
            for (Cell cell : List.of(home, region)) {
                List<Entry> ledger = cell.ledger(account);
                ModelTest.assertChainedAndSnapshotsEqualReplays(ledger);
                for (Entry entry : ledger) {
                    TwoCellModel.assertIdentity(entry.balance());
                    seen.add(entry.event().type());
                    entry.event()
                            .postings()
                            .forEach(posting -> Collections.addAll(
                                    seen, posting.move(), List.of(entry.event().type(), posting.move())));
                }
            }
        }
        ModelTest.assertSoundHistory(home.database);
        ModelTest.assertSoundHistory(region.database);
        assertThat(seen)
                .containsAll(EnumSet.complementOf(EnumSet.of(Move.UNEXPIRE)))
                .containsAll(EnumSet.complementOf(EnumSet.of(
                        EntryType.REPAIRED,
                        EntryType.BUDGET_ADOPTED,
                        EntryType.BUDGET_RECOVERED,
                        EntryType.ALLOWANCE_CHANGED,
                        EntryType.ALLOWANCE_ENDED,
                        EntryType.ALLOWANCE_EXPIRED,
                        EntryType.LIMIT_SET,
                        EntryType.LIMIT_REMOVED)))
                .contains(List.of(EntryType.SETTLED, Move.CARRY));
    }

    /** A poor account gets only the credits that open its budgets, and so stays in debt. */
    private TwoCellModel play(Random random, String account, boolean poor, boolean onAPlan) {
        TwoCellModel model = new TwoCellModel();
        RandomCommands atHome = new RandomCommands(random, account);
        RandomCommands inRegion = new RandomCommands(random, account);
        List<LinkCommand> post = new ArrayList<>();
        revoked.clear();
        for (int round = 0; round < ROUNDS; round++) {
            Instant now = START.plusSeconds(round / 2);
            home.database.setTime(now);
            region.database.setTime(now.plusSeconds(random.nextInt(3) - 1L));
            Stream<AccountCommand> usual = Stream.concat(
                    Stream.generate(() -> atHome.next(now, 9)).limit(4), Stream.of(ofBudgets(random, account, round)));
            if (onAPlan && round == PLAN_ROUND) {
                send(home, model, planWithABudget(account, now));
            }
            send(home, model, poor ? ofThePoor(account, round) : usual);
            send(
                    region,
                    model,
                    Stream.generate(() -> inRegion.next(now, 9))
                            .limit(8)
                            .filter(command ->
                                    !(command instanceof KeyedCommand keyed && FOR_THE_HOME.contains(keyed.kind()))));
            post.addAll(copiesOf(account));
            for (int letters = post.isEmpty() ? 0 : random.nextInt(6); letters > 0; letters--) {
                deliver(post.get(
                        post.size() - 1 - random.nextInt(Math.min(post.size(), random.nextBoolean() ? 12 : 1_000))));
            }
            if (random.nextInt(4) == 0) {
                copiesOf(account).forEach(this::deliver);
                home.copies.follow();
                region.copies.follow();
            }
        }
        return model;
    }

    /** An allowance that renews in two seconds, while a budget holds most of its credits. */
    private static Stream<AccountCommand> planWithABudget(String account, Instant now) {
        Origin origin = Origin.of("plan", "test");
        Instant start = now.minus(Duration.ofDays(1)).plusSeconds(2);
        return Stream.of(
                new FreezeAccount(account, origin, false),
                new StartAllowance(
                        account,
                        origin,
                        "plan",
                        40,
                        Allowance.Period.DAY,
                        start,
                        "UTC",
                        2,
                        12,
                        40,
                        Category.PAID,
                        null,
                        null),
                new OpenBudget(account, origin, "of-the-plan", "us", 30, 0));
    }

    private static Stream<AccountCommand> ofThePoor(String account, int round) {
        Origin origin = Origin.of("key-" + round, "test");
        return round % 20 != 0
                ? Stream.empty()
                : Stream.of(
                        new GrantCredits(account, origin, "pay-" + round, 1 + round / 2, null, 50, Category.PAID, null),
                        new OpenBudget(account, origin, "budget-" + round, "us", 1, 60));
    }

    static AccountCommand ofBudgets(Random random, String account, int round) {
        Origin origin = Origin.of("key-" + round, "test");
        String id = "budget-" + Math.max(0, round / 10 - random.nextInt(4) / 3);
        return switch (random.nextInt(12)) {
            case 0, 1, 2, 3, 4 ->
                new OpenBudget(account, origin, id, "us", 1 + random.nextInt(3), 6L * random.nextInt(3));
            case 5 -> new CloseBudget(account, origin, id, random.nextBoolean());
            case 6, 7 -> new GrantCredits(account, origin, "more-" + round, 9, null, 60, Category.PAID, null);
            default -> new TopUpBudget(account, origin, id, 1 + random.nextInt(6));
        };
    }

    private void heal(String account, TwoCellModel model) {
        send(
                home,
                model,
                home.budgets(account)
                        .map(budget -> new CloseBudget(account, Origin.of(budget.id(), "test"), budget.id(), false)));
        region.database.setTime(START.plusSeconds(10L * ROUNDS));
        send(region, model, Stream.of(new ExpireCredits(account)));
        for (int trip = 0; trip < 2; trip++) {
            copiesOf(account).forEach(this::deliver);
        }
        assertThat(home.budgets(account))
                .allMatch(budget -> budget.sum(Lot::outstanding) == 0
                        && Set.of(BudgetStatus.CLOSED, BudgetStatus.FORCED).contains(budget.status()));
    }

    private void send(Cell cell, TwoCellModel model, Stream<AccountCommand> commands) {
        List<AccountCommand> batch = commands.toList();
        List<Decision> decisions = cell.node.writer.decideAll(batch);
        for (int i = 0; i < batch.size(); i++) {
            assertThat(decisions.get(i))
                    .as("%s", batch.get(i))
                    .isNotIn(QueuedCommand.FAILED, QueuedCommand.UNAVAILABLE);
            model.answered(batch.get(i), decisions.get(i));
            if (decisions.get(i) instanceof Decision.Recorded recorded
                    && recorded.entry().event() instanceof GrantRevoked revocation
                    && revocation.grant().revoked()) {
                revoked.add(revocation.operationId());
            }
        }
    }

    private List<LinkCommand> copiesOf(String account) {
        return Stream.<LinkCommand>concat(
                        home.budgets(account)
                                .map(budget -> new ReceiveBudget(
                                        account,
                                        "eu",
                                        budget,
                                        Set.copyOf(revoked),
                                        home.node.head(account).balance().frozen())),
                        region.budgets(account).map(budget -> new SettleBudget(account, "us", budget, false)))
                .toList();
    }

    private void deliver(LinkCommand letter) {
        assertThat((letter instanceof SettleBudget ? home : region).node.decide(letter))
                .as("%s", letter)
                .isEqualTo(new Decision.Synced());
    }
}
