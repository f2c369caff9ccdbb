package creditledger.query.reporting;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.GrantCredits;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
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
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;

/**
 * An account that lives through months of random commands, which the real rules decide. Grants expire within weeks, so
 * refunded credits are reissued, and reissued again.
 */
final class RandomLedger {
    static final Instant START = Instant.parse("2020-01-01T00:00:00Z");
    static final int DAYS = 150;

    private final AccountFixture account = AccountFixture.given();
    private final Random random;
    private final long scale;
    private Instant now = Sample.START;
    private int made;

    private RandomLedger(int seed) {
        random = new Random(seed * 7919L);
        scale = List.of(7L, 1_000L, Limits.MAX_AMOUNT / 1_000).get(seed % 3);
    }

    static List<Entry> of(String id, int seed) {
        RandomLedger ledger = new RandomLedger(seed);
        while (ledger.now.isBefore(Sample.START.plus(Duration.ofDays(DAYS)))) {
            Duration pause = Duration.ofHours(12L * ledger.random.nextInt(5));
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
        return switch (random.nextInt(26)) {
            case 0, 1, 2, 3 -> grant(id, 2 * amount);
            case 4, 5, 6, 7 -> Sample.authorize(id, amount, Limits.MAX_TTL_SECONDS);
            case 8 -> Sample.capturePart(operation(Operation::open, 2), part);
            case 9, 10 -> Sample.captureUpTo(operation(Operation::open, 2), part);
            case 11 -> Sample.release(operation(Operation::open, 2));
            case 12, 13, 14, 15 -> Sample.chargeUpTo(id, amount);
            case 16, 17 -> Sample.refund(operation(Operation::billed, 30), id);
            case 18, 19, 20 -> Sample.refund(operation(Operation::billed, 30), part, id);
            case 21 -> random.nextInt(3) == 0 ? Sample.revoke(grant(3)) : Sample.revoke(grant(3), amount);
            case 22 -> Sample.chargeback(grant(10));
            case 23, 24 -> Sample.chargeback(grant(3), part);
            default -> Sample.creditLimit(random.nextBoolean() ? 0 : 2 * amount);
        };
    }

    private GrantCredits grant(String id, long amount) {
        Price price = new Price(
                random.nextLong(random.nextBoolean() ? 1_000 : Limits.MAX_AMOUNT),
                random.nextBoolean() ? "EUR" : "USD");
        return new GrantCredits(
                Sample.ACCOUNT,
                Sample.newKey(),
                id,
                amount,
                random.nextInt(8) == 0 ? null : now.plus(Duration.ofDays(1 + random.nextInt(20))),
                Grant.DEFAULT_PRIORITY,
                random.nextInt(4) == 0 ? Category.PROMOTIONAL : Category.PAID,
                random.nextInt(5) == 0 ? null : price);
    }

    private String grant(int latest) {
        return oneOf(
                account.entries().stream()
                        .map(Entry::event)
                        .map(AccountEvent::grant)
                        .filter(Objects::nonNull)
                        .map(Grant::id)
                        .distinct()
                        .toList(),
                latest);
    }

    private String operation(Predicate<Operation> once, int latest) {
        return oneOf(
                account.entries().stream()
                        .map(Entry::event)
                        .map(AccountEvent::operation)
                        .filter(Objects::nonNull)
                        .filter(once)
                        .map(Operation::id)
                        .distinct()
                        .toList(),
                latest);
    }

    private String oneOf(List<String> ids, int latest) {
        return ids.isEmpty() ? "none" : ids.get(ids.size() - 1 - random.nextInt(Math.min(latest, ids.size())));
    }
}
