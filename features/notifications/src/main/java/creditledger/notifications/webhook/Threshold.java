package creditledger.notifications.webhook;

import creditledger.api.value.Balance;
import creditledger.api.value.Coded;
import java.util.List;
import java.util.stream.Stream;

/** The level below which an account is low, and the alerts that follow from it. */
record Threshold(long amount, Basis basis) {
    /** Which of an account's credits are compared. */
    enum Basis implements Coded {
        /** Available and reserved credits, less debt. Neither a hold nor a repayment changes it. */
        NET,
        AVAILABLE;

        long of(Balance balance) {
            return this == AVAILABLE ? balance.available() : balance.available() + balance.reserved() - balance.debt();
        }
    }

    /** Its part is its place after the entry that raised it, which is part 0. */
    enum Alert {
        LOW(1, "balance.low"),
        DEPLETED(2, "balance.depleted"),
        RECOVERED(3, "balance.recovered");

        final int part;
        final String type;

        Alert(int part, String type) {
            this.part = part;
            this.type = type;
        }
    }

    /** Only the two balances count, so several entries can be judged by their net effect. */
    List<Alert> alertsBetween(Balance before, Balance after) {
        return Stream.of(Alert.values())
                .filter(alert -> switch (alert) {
                    case LOW -> !isLow(before) && isLow(after);
                    case DEPLETED -> basis.of(before) > 0 && basis.of(after) <= 0;
                    case RECOVERED -> isLow(before) && !isLow(after) && hasHadAGrant(before);
                })
                .toList();
    }

    /** Whether setting it raises a low-balance alert, on an account that was not low already. */
    boolean alertsWhenSet(Balance balance) {
        return basis == Basis.NET && isLow(balance) && hasHadAGrant(balance);
    }

    boolean isLow(Balance balance) {
        return basis.of(balance) < amount;
    }

    /** A grant counts from when it starts. A region's grants are what its budgets brought. */
    private static boolean hasHadAGrant(Balance balance) {
        return balance.granted() > balance.scheduled() || balance.received() > 0;
    }
}
