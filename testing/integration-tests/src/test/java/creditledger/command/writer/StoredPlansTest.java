package creditledger.command.writer;

import static creditledger.api.event.EntryType.CHARGED;
import static creditledger.api.value.Allowance.Period.DAY;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.allowance;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.chargeUpTo;
import static creditledger.sample.Sample.grant;
import static creditledger.sample.Sample.labelled;
import static creditledger.sample.Sample.limit;
import static creditledger.sample.Sample.newKey;
import static creditledger.sample.Sample.part;
import static creditledger.sample.Sample.refund;
import static creditledger.sample.Sample.release;
import static creditledger.sample.Sample.restrictedGrant;
import static creditledger.sample.Sample.unfreeze;
import static creditledger.sample.Sample.where;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import creditledger.api.command.AccountCommand;
import creditledger.api.command.OpenBudget;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.LimitReached;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Limits;
import creditledger.api.value.SpendingLimit.Window;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.replay.Replays;
import creditledger.store.StoreScan;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Allowances and limits' counts come back from the store: in a node that starts, and in a reconciliation. */
class StoredPlansTest extends OnOneNode {
    private static final long A_DAY = 86_400;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLimitsCountsSurviveARestartAndAreSharedWithASecondNode(boolean fromASnapshot) {
        node.record(grant("pay", 1_000));
        node.record(limit("seat", 45, Window.DAY, null, "member"));
        node.record(chargeOf("ann", "spent", 20));
        node.record(labelled(authorize("held", 15), "member", "ann"));

        try (TestNode second = restart(fromASnapshot)) {
            assertThat(second.record(chargeOf("ann", "too-much", 11)).limitReached())
                    .isEqualTo(new LimitReached("seat", 10, at(A_DAY)));
            assertThat(second.record(chargeOf("bob", "other", 45)).type()).isEqualTo(CHARGED);
            second.record(release("held"));
            second.record(refund("spent", 5, "ok"));

            assertThat(node.record(labelled(chargeUpTo("rest", 100), "member", "ann"))
                            .amount())
                    .isEqualTo(30);
            assertThat(node.record(chargeOf("bob", "more", 1)).limitReached().remaining())
                    .isZero();
        }
        assertThat(findings(1_000)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAllowanceAndTheRoomUnderItsCapSurviveARestartAndRenewOnceOnTwoNodes(boolean fromASnapshot) {
        node.record(allowance("plan", 100, DAY).rollingOver(30).start());
        node.record(authorize("job", 80, 200_000));
        database.setTime(at(A_DAY));
        assertThat(node.record(unfreeze()).balance().available()).isEqualTo(120);

        try (TestNode second = restart(fromASnapshot)) {
            assertThat(second.record(release("job")).forfeited()).isEqualTo(70);
            database.setTime(at(2 * A_DAY));
            for (TestNode either : List.of(second, node)) {
                EntryView renewed = either.record(unfreeze());
                assertThat(renewed.balance().granted()).isEqualTo(300);
                assertThat(renewed.balance().available()).isEqualTo(130);
            }
        }
        assertThat(findings(1_000)).isEmpty();
    }

    @Test
    void valuesPastTheTenThousandthShareOneCountWithOperationsThatLackTheLabel() {
        node.record(grant("pay", 100_000));
        node.record(limit("seat", 3, Window.DAY, null, "member"));
        node.recordAll(Limits.COUNTED_VALUES, i -> chargeOf("m" + i, "job-" + i, 1));
        assertThat(node.record(chargeOf("late", "first-shared", 2)).type()).isEqualTo(CHARGED);

        try (TestNode second = restart(true)) {
            assertThat(second.record(chargeOf("later", "refused", 2))
                            .limitReached()
                            .remaining())
                    .isEqualTo(1);
            assertThat(second.record(charge("unlabelled", 1)).type()).isEqualTo(CHARGED);
            assertThat(second.record(chargeOf("late", "none-left", 1))
                            .limitReached()
                            .remaining())
                    .isZero();
            assertThat(second.record(chargeOf("m9999", "own-count", 2)).type()).isEqualTo(CHARGED);
            second.record(refund("first-shared", "ok"));
            assertThat(second.record(chargeOf("later", "after-the-refund", 2)).type())
                    .isEqualTo(CHARGED);

            database.setTime(at(A_DAY));
            assertThat(second.record(chargeOf("late", "next-day", 3)).type()).isEqualTo(CHARGED);
            assertThat(second.record(chargeOf("later", "next-day-too", 3)).type())
                    .isEqualTo(CHARGED);
        }
        assertThat(findings(1_000)).isEmpty();
    }

    @Test
    void aReconciliationRecallsARefundsFurtherGrantAndAnOperationsCountsOnceItHasForgottenThem() {
        node.record(limit("cap", 100, Window.DAY));
        node.record(restrictedGrant("images", 3, where("product", "image"), at(10)));
        node.record(grant("pay", 3, at(10)));
        node.record(labelled(charge("first", 6), "product", "image"));
        database.setTime(at(10));
        String further = "_refund." + node.record(refund("first", "ok")).sequence() + ".2";
        node.record(labelled(charge("second", 6), "product", "image"));

        assertThat(node.record(refund("second", "ok")).allocations()).contains(part(further, 3));
        assertThat(findings(1)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"room", "cap", "period", "ann", "_allowance.plan.1"})
    void aWrongNumberOfAnAllowanceOrALimitInASnapshotIsFound(String field) {
        node.record(limit("seat", 500, Window.WEEK, null, "member"));
        node.record(allowance("plan", 100, DAY).rollingOver(30).start());
        node.record(labelled(authorize("job", 80, 200_000), "member", "ann"));
        database.setTime(at(A_DAY));
        takeSnapshot();

        database.sql.update(
                "update ledger.snapshot set state = replace(state, ?, ?)", "\"" + field + "\":", "\"" + field + "\":1");

        assertThat(findings(1_000)).containsExactly(FindingKind.SNAPSHOT_DRIFT);
    }

    @Test
    void aHomesSnapshotListsItsOpenBudgetsUnlessItIsFromBeforeLossesWereKept() {
        node.record(grant("pay", 10));
        node.record(new OpenBudget(ACCOUNT, newKey(), "budget", "us", 5, 0));
        takeSnapshot();
        assertThat(findings(1_000)).isEmpty();

        database.sql.update("update ledger.snapshot set state = state::jsonb - 'budgets'");
        assertThat(findings(1_000)).containsExactly(FindingKind.SNAPSHOT_DRIFT);

        database.sql.update("update ledger.snapshot set state = state::jsonb - 'losses'");
        assertThat(findings(1_000)).isEmpty();
    }

    private static AccountCommand chargeOf(String member, String id, long amount) {
        return labelled(charge(id, amount), "member", member);
    }

    /** A node that knows nothing yet, and starts either from a snapshot of the whole history or from its first entry. */
    private TestNode restart(boolean fromASnapshot) {
        if (fromASnapshot) {
            takeSnapshot();
        } else {
            node.saveSnapshots();
            database.sql.update("delete from ledger.snapshot");
        }
        return new TestNode(database.pool);
    }

    /** Adds enough entries that change nothing for the node to take a snapshot, however large the state is. */
    private void takeSnapshot() {
        long before = node.head(ACCOUNT).sequence();
        node.recordAll(1_000 + (int) before, i -> unfreeze());
        node.saveSnapshots();
        assertThat(database.count("ledger.snapshot where sequence > " + before)).isOne();
    }

    private List<FindingKind> findings(int rowsAtOnce) {
        StoreScan store = new StoreScan(database.pool);
        Replays replays = new Replays(store, 100_000, Long.MAX_VALUE);
        store.forEachSnapshot("", "z", replays::compareWith);
        store.byPosition("", "z", page -> {
            Lists.partition(page, rowsAtOnce).forEach(replays::add);
            return true;
        });
        return replays.discrepancies(Instant.EPOCH).get(ACCOUNT).stream()
                .map(Discrepancy::kind)
                .toList();
    }
}
