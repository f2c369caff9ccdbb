package creditledger.store;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.refusal.RefusedException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadBudgetTest {
    private static final long CAPACITY = 32 << 20;

    private final ReadBudget budget = new ReadBudget(CAPACITY);
    private final List<ReadBudget.Share> stalled = new ArrayList<>();

    @Test
    void ownersThatStallAllTheyCanLeaveRoomForAnother() {
        assertThat(stallUntilRefused("first")).isBetween(CAPACITY / 4, CAPACITY / 2);
        for (int owner = 0; owner < 20; owner++) {
            stallUntilRefused("owner-" + owner);
        }

        assertThat(readAllThatIsAllowed(budget.open("newcomer"))).isPositive().isLessThan(Slice.BYTES);
        stalled.forEach(ReadBudget.Share::close);
        assertThat(readAllThatIsAllowed(budget.open("first"))).isEqualTo(Slice.BYTES);
    }

    @Test
    void anyNumberOfOwnersHoldNoMoreThanTheCapacityAndOneSlice() {
        long held = 0;
        for (int owner = 0; owner < 1_000; owner++) {
            held += stallUntilRefused("owner-" + owner);
        }
        assertThat(held).isBetween(CAPACITY, CAPACITY + Slice.BYTES);
    }

    private long stallUntilRefused(String owner) {
        long held = 0;
        try {
            while (true) {
                ReadBudget.Share share = budget.open(owner);
                stalled.add(share);
                held += readAllThatIsAllowed(share);
            }
        } catch (RefusedException full) {
            return held;
        }
    }

    private static long readAllThatIsAllowed(ReadBudget.Share share) {
        return share.read(bytes -> new Slice<>(List.of(), bytes, true)).bytes();
    }
}
