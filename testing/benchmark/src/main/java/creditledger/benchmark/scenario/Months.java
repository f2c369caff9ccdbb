package creditledger.benchmark.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import creditledger.benchmark.rig.Server;
import creditledger.harness.Unchecked;
import java.io.InputStream;

/** Months of history, which cannot be written in minutes. They are put straight into the query tables. */
final class Months {
    static final int CREDITS_PER_OPERATION = 5;

    private Months() {}

    /** Each is 30 days, and the last ended an hour ago. */
    static void fill(Server server, int months, long operationsEach, int accounts) {
        Unchecked.get(() -> {
            try (InputStream script = Months.class.getResourceAsStream("/months.sql")) {
                server.database()
                        .execute(new String(requireNonNull(script).readAllBytes(), UTF_8)
                                .replace(":months", Integer.toString(months))
                                .replace(":operations", Long.toString(operationsEach))
                                .replace(":accounts", Integer.toString(accounts)));
                return true;
            }
        });
    }
}
