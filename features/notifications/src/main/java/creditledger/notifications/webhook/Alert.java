package creditledger.notifications.webhook;

import creditledger.api.value.Balance;
import java.util.ArrayList;
import java.util.List;

/** A crossing by an account's available credits. It follows from one entry and the threshold that was in force. */
enum Alert {
    LOW(1, "balance.low"),
    DEPLETED(2, "balance.depleted"),
    RECOVERED(3, "balance.recovered");

    /** Its place among the messages of an entry, which is itself part 0. */
    final int part;

    final String type;

    Alert(int part, String type) {
        this.part = part;
        this.type = type;
    }

    static List<Alert> raisedBy(long delta, Balance balance, long threshold) {
        long after = balance.available();
        long before = after - delta;
        List<Alert> alerts = new ArrayList<>(2);
        if (before >= threshold && after < threshold) {
            alerts.add(LOW);
        }
        if (before > 0 && after == 0) {
            alerts.add(DEPLETED);
        }
        boolean firstGrant = balance.equals(new Balance(delta, 0, delta, 0, 0, 0, 0, 0));
        if (before < threshold && after >= threshold && !firstGrant) {
            alerts.add(RECOVERED);
        }
        return alerts;
    }
}
