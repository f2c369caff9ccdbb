package creditledger.query.fold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import creditledger.api.entry.Entry;
import creditledger.api.value.OperationStatus;
import creditledger.query.History;
import creditledger.store.EntryCodec;
import creditledger.store.NewEntry;
import creditledger.store.StoredEntry;
import org.junit.jupiter.api.Test;

class ChangesTest {
    private final History acme = new History("acme").grant("pay", 10, null);

    @Test
    void anOperationOpenedAndClosedInOneRunIsOneNewRow() {
        Changes changes = fold(acme.reserve("job", "pay", 7).capture("job", "pay"));

        assertThat(changes.entries()).hasSize(3);
        assertThat(changes.balances()).extracting(Entry::sequence).containsExactly(3L);
        assertThat(changes.operations())
                .extracting(
                        change -> change.opening().sequence(),
                        change -> change.latest().status())
                .containsExactly(tuple(2L, OperationStatus.CAPTURED));
        assertThat(changes.grants())
                .extracting(change -> change.opening().sequence(), GrantChange::remaining, GrantChange::held)
                .containsExactly(tuple(1L, 3L, 0L));
    }

    @Test
    void rowsOpenedBeforeTheRunAreOnlyAdjusted() {
        acme.reserve("job", "pay", 7).take();

        Changes changes = fold(acme.release("job", "pay").revoke("pay", 10));

        assertThat(changes.operations()).extracting(OperationChange::opening).containsOnlyNulls();
        assertThat(changes.grants()).containsExactly(new GrantChange("acme", "pay", null, -3, -7, true));
    }

    @Test
    void anIdUsedAgainStartsFromItsNewOpening() {
        Changes changes =
                fold(acme.reserve("job", "pay", 7).release("job", "pay").reserve("job", "pay", 2));

        assertThat(changes.operations())
                .extracting(
                        change -> change.opening().sequence(),
                        change -> change.latest().held())
                .containsExactly(tuple(4L, 2L));
    }

    @Test
    void accountsThatShareIdsStayApart() {
        Changes changes = fold(
                acme.reserve("job", "pay", 7),
                new History("zeta").grant("pay", 5, null).reserve("job", "pay", 1));

        assertThat(changes.operations())
                .extracting(change -> change.latest().held())
                .containsExactly(7L, 1L);
        assertThat(changes.grants()).extracting(GrantChange::remaining).containsExactly(3L, 4L);
    }

    private static Changes fold(History... histories) {
        Changes changes = new Changes();
        for (History history : histories) {
            for (NewEntry row : history.take().entries()) {
                changes.add(new StoredEntry(
                        row.entry().account(), row.sequence(), row.hash(), 0, EntryCodec.encode(row.entry())));
            }
        }
        return changes;
    }
}
