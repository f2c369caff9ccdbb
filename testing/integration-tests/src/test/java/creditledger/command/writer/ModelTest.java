package creditledger.command.writer;

import static creditledger.sample.Sample.START;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.FindingKind;
import creditledger.command.account.state.AccountSnapshot;
import creditledger.command.account.state.AccountState;
import creditledger.reconciliation.replay.FoldUnderTest;
import creditledger.reconciliation.replay.Replays;
import creditledger.reconciliation.replay.SavedReplay;
import creditledger.store.ScannedEntry;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import creditledger.store.StoredJson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private static final Set<Refusal> NOT_REACHED = Set.of(
            Refusal.LIMIT_EXCEEDED,
            Refusal.BUDGET_CLOSED,
            Refusal.LIMITS_AND_BUDGETS,
            Refusal.LIMIT_REACHED,
            Refusal.ALLOWANCE_ENDED);

    @Test
    void theLedgerAgreesWithTheModel() {
        Set<String> seen = new TreeSet<>();
        try (TestNode forgetful = new TestNode(database.pool, DataSize.ofBytes(1))) {
            for (int seed = 1; seed <= SEEDS; seed++) {
                play(new ModelRun(seed, node, forgetful)).verify(seen);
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
                        .filter(code -> code.remembered() && !NOT_REACHED.contains(code))
                        .map(Refusal::code)
                        .toList());
    }

    private ModelRun play(ModelRun run) {
        Random random = run.random;
        RandomCommands commands = new RandomCommands(random, run.account);
        long seconds = 0;
        for (int round = 0; round < BATCHES; round++) {
            seconds += random.nextInt(3);
            Instant now = START.plusSeconds(seconds);
            database.setTime(now);
            run.send(now, 1 + random.nextInt(12), () -> commands.next(now, run.model.lines.size()));
        }
        return run;
    }

    static void assertChainedAndSnapshotsEqualReplays(List<Entry> ledger) {
        AccountState replayed = new AccountState();
        AccountState restored = new AccountState();
        FoldUnderTest fold = new FoldUnderTest();
        for (Entry entry : ledger) {
            assertThat(entry.hash()).isEqualTo(EntryHash.of(entry, replayed.hash()));
            replayed.apply(entry);
            restored.apply(entry);
            String snapshot = StoredJson.MAPPER.writeValueAsString(restored.snapshot());
            fold.assertGives(entry, snapshot);
            assertThat(fold.nextDeadline())
                    .isEqualTo(
                            replayed.nextDue() == null
                                    ? null
                                    : replayed.nextDue().at());
            restored = AccountState.from(StoredJson.MAPPER.readValue(snapshot, AccountSnapshot.class));
            assertThat(restored.snapshot()).isEqualTo(replayed.snapshot());
            assertThat(restored.nextDue()).isEqualTo(replayed.nextDue());
        }
    }

    /**
     * Reconciliation's own fold must accept all that the rules write, and agree with every snapshot. Small pages make it
     * forget and recall, and it goes on from a saved state at each.
     */
    static void assertSoundHistory(TestDatabase database) {
        StoreScan store = new StoreScan(database.pool);
        Map<String, SavedReplay> saved = new HashMap<>();
        Map<String, Snapshots.Snapshot> snapshots = new HashMap<>();
        store.forEachSnapshot("", "z", snapshot -> snapshots.put(snapshot.account(), snapshot));
        List<Entry> sound = new ArrayList<>();
        store.byPosition("", "z", page -> {
            for (List<ScannedEntry> rows : Lists.partition(page, 23)) {
                Replays replays = new Replays(store, rows.size(), Long.MAX_VALUE);
                Set<String> accounts =
                        rows.stream().map(row -> row.stored().account()).collect(Collectors.toSet());
                accounts.stream().filter(saved::containsKey).forEach(id -> replays.resume(id, saved.get(id)));
                rows.forEach(row -> Optional.ofNullable(
                                snapshots.get(row.stored().account()))
                        .filter(snapshot -> snapshot.sequence() == row.stored().sequence())
                        .ifPresent(replays::compareWith));
                Lists.partition(rows, 8)
                        .forEach(some -> sound.addAll(replays.add(some).entries()));
                assertThat(replays.discrepancies(Instant.EPOCH).values().stream()
                                .flatMap(List::stream))
                        .noneMatch(found -> found.kind().drift() || found.kind() == FindingKind.BROKEN_CHAIN);
                accounts.forEach(id -> saved.put(id, replays.saved(id).orElseThrow()));
            }
            return true;
        });
        assertThat((long) sound.size()).as("entries accepted").isPositive().isEqualTo(database.count("ledger.event"));
    }
}
