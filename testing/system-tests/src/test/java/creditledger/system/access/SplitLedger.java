package creditledger.system.access;

import creditledger.harness.Cleanup;
import creditledger.harness.Database;
import creditledger.harness.Node;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.List;

/**
 * The topology of docker-compose.yml as plain processes, started at the same moment on a database that already has
 * someone else's table. The nodes trust an issuer, and show their routes and beans to the admin.
 */
public final class SplitLedger {
    private static SplitLedger running;

    final Issuer issuer;
    public final Database database = Database.fresh();
    public final Node command;
    public final Node query;

    private SplitLedger() throws IOException, GeneralSecurityException, SQLException {
        issuer = Cleanup.atExit(new Issuer());
        database.execute("create table public.customer (id int)");
        command = launch("command");
        query = launch("query");
        nodes().forEach(Node::awaitReady);
    }

    public static synchronized SplitLedger get() {
        try {
            if (running == null) {
                running = new SplitLedger();
            }
            return running;
        } catch (IOException | GeneralSecurityException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public List<Node> nodes() {
        return List.of(command, query);
    }

    private Node launch(String role) {
        return Node.named("split-" + role)
                .database(database)
                .env("LEDGER_ROLES", role)
                .env("SPRING_SECURITY_OAUTH2_RESOURCESERVER_JWT_ISSUER_URI", issuer.url())
                .env("SPRING_SECURITY_OAUTH2_RESOURCESERVER_JWT_AUDIENCES", Issuer.AUDIENCE)
                .env("MANAGEMENT_ENDPOINTS_WEB_EXPOSURE_INCLUDE", "health,mappings,beans")
                .launch();
    }
}
