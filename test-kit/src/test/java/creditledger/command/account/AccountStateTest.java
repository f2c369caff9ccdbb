package creditledger.command.account;

import static creditledger.sample.Sample.START;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.part;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Operation;
import creditledger.command.account.state.AccountSnapshot;
import creditledger.command.account.state.AccountSnapshot.OpenHold;
import creditledger.command.account.state.AccountSnapshot.Regions;
import creditledger.command.account.state.AccountState;
import creditledger.command.account.state.GrantLosses.Loss;
import creditledger.command.account.state.LiveGrants.LiveGrant;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccountStateTest {
    @Test
    void aSnapshotKeepsAllOfTheState() {
        for (Regions regions : Arrays.asList(
                null,
                new Regions("eu", List.of("b"), List.of()),
                new Regions(null, List.of(), List.of(part("old", 2))))) {
            AccountState state = AccountState.from(snapshot(regions));

            assertThat(state.snapshot()).isEqualTo(snapshot(regions));
            assertThat(state.hash()).isEqualTo("head");
            assertThat(state).isEqualTo(AccountState.from(snapshot(regions))).isNotEqualTo(new AccountState());
        }
    }

    @Test
    void aStateKnowsWhetherItRestsOnASnapshot() {
        assertThat(AccountState.from(snapshot(null)).fromSnapshot()).isTrue();
        assertThat(new AccountState().fromSnapshot()).isFalse();
    }

    @Test
    void theLiveItemsAreTheGrantsWithCreditTheOpenHoldsTheLossesAndTheRepayments() {
        AccountState state = AccountState.from(snapshot(null));

        assertThat(state.liveItems()).isEqualTo(5);
        assertThat(AccountState.from(snapshot(new Regions(null, List.of(), List.of(part("old", 2)))))
                        .liveItems())
                .isEqualTo(6);
        assertThat(state.hold("soon")).isNotNull();
        assertThat(state.hold("old")).isNull();
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "20, 2", "29, 2", "30, 3", "40, 4"})
    void grantsAndHoldsAreDueFromTheirDeadlines(long seconds, int due) {
        AccountState state = AccountState.from(snapshot(null));

        assertThat(state.hasMoreDueThan(due - 1, at(seconds))).isTrue();
        assertThat(state.hasMoreDueThan(due, at(seconds))).isFalse();
    }

    private static AccountSnapshot snapshot(@Nullable Regions regions) {
        var grants = List.of(
                new LiveGrant(terms("old", 1, at(10)), 3, 5, 0), new LiveGrant(terms("new", 2, at(30)), 10, 0, 0));
        var partlyCaptured = Operation.reserved("late", 4, 5, at(40), Map.of()).afterCapture(2, 5);
        var holds = List.of(
                new OpenHold(
                        Operation.reserved("soon", 3, 2, at(20), Map.of()),
                        List.of(part("old", 2)),
                        List.of(),
                        Map.of(),
                        List.of()),
                new OpenHold(partlyCaptured, List.of(part("old", 3)), List.of(part("old", 2)), Map.of(), List.of()));
        return new AccountSnapshot(
                5,
                "head",
                START,
                new Balance(13, 5, 20, 2, 0, 0, 0, 0),
                grants,
                holds,
                regions,
                List.of(new Loss("gone", 1, 2, 3)),
                List.of(),
                List.of(),
                List.of());
    }

    private static Grant terms(String id, long sequence, Instant expiresAt) {
        return new Grant(id, sequence, 10, Grant.DEFAULT_PRIORITY, Category.PAID, false, expiresAt, null);
    }
}
