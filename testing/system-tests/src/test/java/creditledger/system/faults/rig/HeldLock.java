package creditledger.system.faults.rig;

import creditledger.harness.Database;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Holds a lock until it is closed, which stops nodes at a known point of their work. */
public final class HeldLock implements AutoCloseable {
    private static final String WAITING =
            "select application_name from pg_stat_activity where ? = any (pg_blocking_pids(pid))";

    private final Database database;
    private final Connection connection;
    private final int pid;

    private HeldLock(Database database, String lock) throws SQLException {
        this.database = database;
        this.connection = database.connect();
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute(lock);
            ResultSet self = statement.executeQuery("select pg_backend_pid()");
            self.next();
            this.pid = self.getInt(1);
        }
    }

    /** A node is stopped after it has decided, with its append sent. */
    public static HeldLock ofAppends(Database main) throws SQLException {
        return new HeldLock(main, "lock table ledger.append_lock in share update exclusive mode");
    }

    /** The node with the claim is stopped inside its transaction. */
    public static HeldLock ofProjection(Database tables) throws SQLException {
        return new HeldLock(tables, "select from projection.progress for update");
    }

    /** Waits until one of the nodes is stopped, and returns it. */
    public Member awaitAny(List<Member> nodes) {
        return Wait.value("a node at the lock", () -> {
            List<String> waiting = database.column(WAITING, pid);
            return nodes.stream()
                    .filter(node -> waiting.contains(node.application()))
                    .findAny();
        });
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
