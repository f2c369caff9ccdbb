package creditledger.system.faults.regions;

import static creditledger.system.faults.regions.TwoCells.EU;
import static creditledger.system.faults.regions.TwoCells.LINK;
import static creditledger.system.faults.regions.TwoCells.atHome;
import static creditledger.system.faults.regions.TwoCells.openBudget;

import creditledger.harness.Account;
import creditledger.system.faults.rig.Wait;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RegionMetricsIT {
    private static final String UNDELIVERED = "ledger_copy_undelivered_seconds";
    private static final String SKEW = "ledger_cell_clock_skew_seconds";

    @AfterEach
    void mend() {
        LINK.mend();
    }

    @Test
    void aCopyAgesThroughItsRetriesAndASkewShowsUntilTheCellsTalkAgain() throws SQLException {
        Account home = atHome();
        home.grant("pay", 10).expect(201);
        Wait.until(
                "the cells have told each other their level",
                () -> EU.database.number("select coalesce(format, 0) from ledger.link")
                        == EU.database.number("select level from ledger.format"));

        LINK.sever();
        openBudget(home, "b", 5, 0);
        Wait.until("the copy is older than the time between retries", () -> EU.client.metric(UNDELIVERED) > 3);
        EU.database.execute("update ledger.link set clock_skew_ms = -60000");
        Wait.until("the skew shows", () -> EU.client.metric(SKEW) == 60);

        LINK.mend();
        Wait.until("both fall", () -> EU.client.metric(UNDELIVERED) == 0 && EU.client.metric(SKEW) < 60);
    }
}
