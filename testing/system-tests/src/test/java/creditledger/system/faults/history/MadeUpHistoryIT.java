package creditledger.system.faults.history;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Json;
import creditledger.harness.Shared;
import creditledger.system.faults.check.Checker;
import creditledger.system.faults.check.Violation;
import creditledger.system.faults.check.Violation.Promise;
import creditledger.system.faults.history.Command.Kind;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Shows that the checker notices the answers which no fault can make a ledger give. */
class MadeUpHistoryIT {
    private final History history = new History();

    @Test
    void theCheckerNoticesAServerError() throws SQLException {
        history.told(Command.of(Kind.GRANTED, "made-up", "pay", 1), Reply.of(500, Json.object()));

        assertThat(broken()).containsExactly(Promise.NO_SERVER_ERROR);
    }

    @Test
    void theCheckerNoticesAReadThatIsOlderThanItSays() throws SQLException {
        history.saw(new History.ObservedRead("balance" + ReadingClient.EVENTUAL, 2, 100, 1, 100));
        assertThat(broken()).isEmpty();

        history.saw(new History.ObservedRead("balance" + ReadingClient.EVENTUAL, 2, 100, 1, 50));
        history.saw(new History.ObservedRead("balance", 2, 100, 1, 100));
        assertThat(broken()).hasSize(2).containsOnly(Promise.READS_ARE_AS_FRESH_AS_THEY_SAY);
    }

    private List<Promise> broken() throws SQLException {
        return Checker.check(history, Shared.database(), List.of()).stream()
                .map(Violation::promise)
                .toList();
    }
}
