package creditledger.query.reporting;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CloseBudget;
import creditledger.api.command.EndAllowance;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.command.StartAllowance;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent;
import creditledger.api.region.Budget;
import creditledger.api.region.Lot;
import creditledger.api.region.LotUsage;
import creditledger.api.value.Allowance;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Limits;
import creditledger.api.value.Operation;
import creditledger.api.value.Origin;
import creditledger.api.value.Price;
import creditledger.sample.Sample;
import creditledger.testkit.AccountFixture;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An account that lives through months of random commands, which the real rules decide. Grants expire within weeks, so
 * refunded credits are reissued, and reissued again. One with plans also has later starts, restrictions, allowances
 * and budgets.
 */
public final class RandomLedger {
    static final Instant START = Instant.parse("2020-01-01T00:00:00Z");
    static final int DAYS = 150;

    private final AccountFixture account = AccountFixture.given();
    private final Random random;
    private final long scale;
    private final boolean plans;
    private Instant now = Sample.START;
    private int made;

    private RandomLedger(int seed, boolean plans) {
        this.plans = plans;
        random = new Random(seed * 7919L);
        scale = List.of(7L, 1_000L, Limits.MAX_AMOUNT / 1_000).get(seed % 3);
    }

    public static List<Entry> of(String id, int seed, boolean plans) {
        RandomLedger ledger = new RandomLedger(seed, plans);
        while (ledger.now.isBefore(Sample.START.plus(Duration.ofDays(DAYS)))) {
            Duration pause = Duration.ofHours((plans ? 8L : 12L) * ledger.random.nextInt(5));
            ledger.now = ledger.now.plus(pause);
            ledger.account.withTheTimerStuckFor(pause).when(ledger.next());
        }
        return moved(id, ledger.account);
    }

    /** The fixture's history under another id, and moved back to begin at {@link #START}. */
    static List<Entry> moved(String id, AccountFixture account) {
        List<Entry> entries = new ArrayList<>();
        String hash = EntryHash.START;
        for (Entry entry : account.entries()) {
            Instant time = START.plus(Duration.between(Sample.START, entry.recordedAt()));
            Entry copy = new Entry(id, entry.sequence(), time, Origin.SYSTEM, entry.event(), entry.balance(), null, "")
                    .chainedTo(hash);
            hash = copy.hash();
            entries.add(copy);
        }
        return entries;
    }

    private AccountCommand next() {
        String id = "id-" + ++made;
        long amount = 1 + random.nextLong(scale);
        long part = 1 + amount / 3;
        return switch (random.nextInt(plans ? 40 : 26)) {
            case 0, 1, 2, 3 -> grant(id, 2 * amount);
            case 4, 5, 6, 7 -> labelled(Sample.authorize(id, amount, Limits.MAX_TTL_SECONDS));
            case 8 -> Sample.capturePart(operation(Operation::open, 2), part);
            case 9, 10 -> Sample.captureUpTo(operation(Operation::open, 2), part);
            case 11 -> Sample.release(operation(Operation::open, 2));
            case 12, 13, 14, 15 -> labelled(Sample.chargeUpTo(id, amount));
            case 16, 17 -> Sample.refund(operation(Operation::billed, 30), id);
            case 18, 19, 20 -> Sample.refund(operation(Operation::billed, 30), part, id);
            case 21 -> random.nextInt(3) == 0 ? Sample.revoke(grant(3)) : Sample.revoke(grant(3), amount);
            case 22 -> Sample.chargeback(grant(10));
            case 23, 24 -> Sample.chargeback(grant(3), part);
            case 25 -> Sample.creditLimit(random.nextBoolean() ? 0 : 2 * amount);
            case 26, 27, 28 -> ofAllowances(id, amount);
            case 29, 30, 31 -> Sample.refund(operation(Operation::billed, 60), id);
            default -> ofBudgets(id, amount);
        };
    }

    private AccountCommand ofAllowances(String id, long amount) {
        String earlier = oneOf(ids(AccountEvent::allowance, Allowance::id), 3);
        return switch (random.nextInt(7)) {
            case 0 -> Sample.changeAllowance(earlier, amount, amount / 2);
            case 1, 2, 3 ->
                Sample.endAllowance(
                        earlier, random.nextInt(2) == 0 ? EndAllowance.When.PERIOD_END : EndAllowance.When.NOW);
            default ->
                new StartAllowance(
                        Sample.ACCOUNT,
                        Sample.newKey(),
                        id,
                        amount,
                        Allowance.Period.WEEK,
                        start(),
                        "America/New_York",
                        random.nextBoolean() ? null : 1 + random.nextInt(6),
                        random.nextLong(2 * amount),
                        Grant.DEFAULT_PRIORITY,
                        Category.PAID,
                        price(),
                        restriction());
        };
    }

    private AccountCommand ofBudgets(String id, long amount) {
        List<Budget> copies =
                events().map(AccountEvent::budget).filter(Objects::nonNull).toList();
        int choice = random.nextInt(8);
        if (copies.isEmpty() || choice < 2) {
            return new OpenBudget(Sample.ACCOUNT, Sample.newKey(), id, "us", amount, choice * amount);
        }
        String chosen = oneOf(ids(AccountEvent::budget, Budget::id), 3);
        Budget budget = copies.stream()
                .filter(copy -> copy.id().equals(chosen))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return choice < 4
                ? new CloseBudget(Sample.ACCOUNT, Sample.newKey(), chosen, true)
                : new SettleBudget(
                        Sample.ACCOUNT,
                        "us",
                        budget.reported(
                                budget.reportSequence() + 1,
                                budget.lots().stream().map(this::used).toList()),
                        false);
    }

    /** The lot as its region next reports it. */
    private Lot used(Lot lot) {
        long left = random.nextLong(lot.outstanding() + 1);
        long billed = random.nextLong(lot.usage().billed() + 1);
        boolean over = lot.expiresAt() != null && !now.isBefore(lot.expiresAt());
        LotUsage more = switch (random.nextInt(6)) {
            case 0 -> new LotUsage(-billed, 0, 0, 0);
            case 1 -> new LotUsage(0, 0, 0, billed);
            case 2 -> over ? new LotUsage(0, left, 0, 0) : new LotUsage(0, 0, left, 0);
            default -> new LotUsage(left, 0, 0, 0);
        };
        return lot.with(lot.usage().plus(more), 0);
    }

    /** Most operations may use the grants of every restriction, so that a refund has several to reissue. */
    private AccountCommand labelled(KeyedCommand.Labelled command) {
        return plans && random.nextInt(4) > 0
                ? command.withLabels(Map.of("product", "image", "model", "large"))
                : command;
    }

    private @Nullable LabelFilter restriction() {
        return switch (plans ? random.nextInt(4) : -1) {
            case 0 -> Sample.where("product", "image");
            case 1 -> Sample.where("model", "large");
            default -> null;
        };
    }

    private @Nullable Instant start() {
        return plans && random.nextInt(3) == 0 ? now.plus(Duration.ofDays(random.nextInt(10) - 2L)) : null;
    }

    private Price price() {
        return new Price(
                random.nextLong(random.nextBoolean() ? 1_000 : Limits.MAX_AMOUNT),
                random.nextBoolean() ? "EUR" : "USD");
    }

    private GrantCredits grant(String id, long amount) {
        Price price = price();
        return new GrantCredits(
                Sample.ACCOUNT,
                Sample.newKey(),
                id,
                amount,
                random.nextInt(8) == 0 ? null : now.plus(Duration.ofDays(1 + random.nextInt(20))),
                Grant.DEFAULT_PRIORITY,
                random.nextInt(4) == 0 ? Category.PROMOTIONAL : Category.PAID,
                random.nextInt(5) == 0 ? null : price,
                start(),
                restriction());
    }

    private String grant(int latest) {
        return oneOf(
                events().flatMap(event -> event.grants().stream())
                        .map(Grant::id)
                        .distinct()
                        .toList(),
                latest);
    }

    private String operation(Predicate<Operation> once, int latest) {
        return oneOf(
                events().map(AccountEvent::operation)
                        .filter(Objects::nonNull)
                        .filter(once)
                        .map(Operation::id)
                        .distinct()
                        .toList(),
                latest);
    }

    private <T> List<String> ids(Function<AccountEvent, @Nullable T> subject, Function<T, String> id) {
        return events().map(subject).filter(Objects::nonNull).map(id).distinct().toList();
    }

    private Stream<AccountEvent> events() {
        return account.entries().stream().map(Entry::event);
    }

    private String oneOf(List<String> ids, int latest) {
        return ids.isEmpty() ? "none" : ids.get(ids.size() - 1 - random.nextInt(Math.min(latest, ids.size())));
    }
}
