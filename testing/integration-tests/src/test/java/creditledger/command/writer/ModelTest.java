package creditledger.command.writer;

import static creditledger.sample.Sample.START;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import creditledger.api.value.Balance;
import creditledger.api.value.FindingKind;
import creditledger.command.account.state.AccountSnapshot;
import creditledger.command.account.state.AccountState;
import creditledger.reconciliation.replay.Replays;
import creditledger.store.StoreScan;
import creditledger.store.StoredEntry;
import creditledger.store.StoredJson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

/** Random batches through two nodes, one of which caches nothing, must write what the model says. */
class ModelTest extends OnOneNode {
    private static final int SEEDS = 12;
    private static final int BATCHES = 70;

    @Test
    void theLedgerAgreesWithTheModel() {
        Set<String> seen = new TreeSet<>();
        try (TestNode forgetful = new TestNode(database.pool, DataSize.ofBytes(1))) {
            for (int seed = 1; seed <= SEEDS; seed++) {
                String account = "seed-" + seed;
                CreditModel model = play(new Random(seed), account, forgetful);
                List<Entry> ledger = node.reader.after(account, 0, 100_000).stream()
                        .map(StoredEntry::entry)
                        .toList();
                assertThat(ledger).as(account).map(ModelTest::asLine).containsExactlyElementsOf(model.lines);
                assertChainedAndSnapshotsEqualReplays(ledger);
                assertThat(ledger).map(Entry::balance).allMatch(ModelTest::addsUp);
                ledger.forEach(entry -> entry.event()
                        .postings()
                        .forEach(posting -> seen.add(posting.move().code())));
                model.lines.forEach(line -> seen.add(line.type() + (line.forfeited() > 0 ? " with a forfeit" : "")));
            }
        }
        assertSoundHistory(database);
        assertThat(seen)
                .as("what the run reached")
                .contains(
                        "granted",
                        "reserved",
                        "extended",
                        "captured",
                        "charged",
                        "released",
                        "refunded",
                        "revoked",
                        "reservation_expired",
                        "grant_expired",
                        "outcome",
                        "charged_back",
                        "grant_extended",
                        "debt_repaid",
                        "frozen")
                .contains(
                        "captured with a forfeit",
                        "released with a forfeit",
                        "refunded with a forfeit",
                        "reservation_expired with a forfeit")
                .contains("borrow", "unborrow", "exchange_in", "charge_back")
                .containsAll(Stream.of(Refusal.values())
                        .filter(code ->
                                code.remembered() && code != Refusal.LIMIT_EXCEEDED && code != Refusal.BUDGET_CLOSED)
                        .map(Refusal::code)
                        .toList());
    }

    private CreditModel play(Random random, String account, TestNode other) {
        CreditModel model = new CreditModel();
        RandomCommands commands = new RandomCommands(random, account);
        Instant now = START;
        for (int round = 0; round < BATCHES; round++) {
            now = now.plusSeconds(random.nextInt(3));
            database.setTime(now);
            List<AccountCommand> batch = new ArrayList<>();
            List<String> refusals = new ArrayList<>();
            for (int size = 1 + random.nextInt(12); size > 0; size--) {
                AccountCommand command = commands.next(now, model.lines.size());
                batch.add(command);
                refusals.add(model.run(command, now));
            }
            assertThat((random.nextInt(4) == 0 ? other : node).writer.decideAll(batch))
                    .as("%s %s", account, batch)
                    .map(decision -> decision instanceof Decision.Refused refused
                            ? refused.code().code()
                            : null)
                    .containsExactlyElementsOf(refusals);
        }
        return model;
    }

    private static CreditModel.Line asLine(Entry entry) {
        EntryView view = EntryView.of(entry);
        return new CreditModel.Line(
                (view.code() == null ? view.type() : view.code()).code(),
                view.operationId(),
                view.amount(),
                view.delta(),
                view.forfeited(),
                requireNonNullElse(view.shortfall(), 0L),
                view.allocations().stream().collect(Collectors.toMap(Allocation::grantId, Allocation::amount)),
                view.balance(),
                view.nextExpiry());
    }

    static void assertChainedAndSnapshotsEqualReplays(List<Entry> ledger) {
        AccountState replayed = new AccountState();
        AccountState restored = new AccountState();
        for (Entry entry : ledger) {
            assertThat(entry.hash()).isEqualTo(EntryHash.of(entry, replayed.hash()));
            replayed.apply(entry);
            restored.apply(entry);
            restored = AccountState.from(StoredJson.MAPPER.readValue(
                    StoredJson.MAPPER.writeValueAsString(restored.snapshot()), AccountSnapshot.class));
            assertThat(restored.snapshot()).isEqualTo(replayed.snapshot());
            assertThat(restored.nextDue()).isEqualTo(replayed.nextDue());
        }
    }

    private static boolean addsUp(Balance b) {
        return b.available() >= 0
                && b.debt() >= 0
                && b.granted() + b.refunded() + b.debt()
                        == b.available() + b.reserved() + b.captured() + b.expired() + b.revoked();
    }

    /** Reconciliation's own fold must accept all that the rules write. */
    static void assertSoundHistory(TestDatabase database) {
        StoreScan store = new StoreScan(database.pool);
        Replays replays = new Replays(store, List.of(), 10_000);
        store.byAccount("", "z", page -> replays.add(page) != null);
        assertThat(replays.discrepancies(Instant.EPOCH).values().stream().flatMap(List::stream))
                .isNotEmpty()
                .filteredOn(found -> found.kind() == FindingKind.BROKEN_CHAIN)
                .isEmpty();
    }
}
