package creditledger.harness;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The one node that most tests use, each with accounts of its own. No test may stop it or disturb its database. */
public final class Shared {
    public static final String CORS_ORIGIN = "https://app.example.com";

    private static @Nullable Database database;
    private static @Nullable Node node;

    private Shared() {}

    public static synchronized Node node() {
        if (node == null) {
            database = Database.fresh();
            node = Node.named("shared")
                    .database(database)
                    .env("LEDGER_CORS_ORIGINS", CORS_ORIGIN)
                    .launch();
            node.awaitReady();
        }
        return node;
    }

    public static synchronized Database database() {
        node();
        return requireNonNull(database);
    }

    public static Client client() {
        return node().client();
    }

    public static Account newAccount() {
        return client().newAccount();
    }
}
