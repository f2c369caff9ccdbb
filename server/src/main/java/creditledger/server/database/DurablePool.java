package creditledger.server.database;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.zaxxer.hikari.HikariDataSource;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;

/**
 * A pool on which a commit returns only if it is on disk and on the synchronous standby, whatever the database's own
 * settings say. The rule is kept here so that no write can leave it out.
 */
final class DurablePool extends HikariDataSource {
    /** PostgreSQL's state for a cancelled statement. */
    static final String CANCELLED = "57014";

    /** The second setting keeps the warning that {@link #requireReplicated} looks for from being held back. */
    private static final String WRITABLE = """
            reset default_transaction_read_only;
            set client_min_messages = warning;
            select set_config('synchronous_commit',
              case current_setting('synchronous_commit') when 'remote_apply' then 'remote_apply' else 'on' end, false)""";

    private static final String READ_ONLY = "set default_transaction_read_only = on";

    /** Which of the two statements each session ran last. */
    private final Map<PGConnection, String> modes =
            Caffeine.newBuilder().weakKeys().<PGConnection, String>build().asMap();

    private volatile boolean writesSuspended;

    /** While writes are suspended, the pool hands out read-only sessions, on which a write fails at once. */
    void suspendWrites(boolean suspended) {
        writesSuspended = suspended;
    }

    boolean writesSuspended() {
        return writesSuspended;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = super.getConnection();
        try {
            PGConnection session = connection.unwrap(PGConnection.class);
            String mode = writesSuspended ? READ_ONLY : WRITABLE;
            if (!mode.equals(modes.get(session))) {
                try (Statement statement = connection.createStatement()) {
                    statement.execute(mode);
                }
                modes.put(session, mode);
            }
            return (Connection) checked(Connection.class, connection);
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Wraps a connection, and the statements that it makes, to check every call that can commit. */
    @SuppressWarnings("ReferenceEquality") // A proxy equals only itself.
    private static Object checked(Class<?> type, Object target) {
        return Proxy.newProxyInstance(
                DurablePool.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    String name = method.getName();
                    if (name.equals("equals")) {
                        return proxy == arguments[0];
                    }
                    Object result;
                    try {
                        result = method.invoke(target, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getTargetException();
                    }
                    if (target instanceof Statement statement && name.startsWith("execute")) {
                        requireReplicated(statement.getWarnings());
                    } else if (target instanceof Connection connection
                            && (name.equals("commit") || name.equals("setAutoCommit"))) {
                        SQLWarning warnings = connection.getWarnings();
                        connection.clearWarnings();
                        requireReplicated(warnings);
                    }
                    return result instanceof Statement ? checked(method.getReturnType(), result) : result;
                });
    }

    /**
     * A commit whose wait for the standby is cancelled succeeds, with only a warning. The warning is known by the
     * routine that raised it, because its text is translated.
     */
    private static void requireReplicated(@Nullable SQLWarning warnings) throws SQLException {
        for (SQLWarning warning = warnings; warning != null; warning = warning.getNextWarning()) {
            ServerErrorMessage message = warning instanceof PSQLWarning own ? own.getServerErrorMessage() : null;
            if (message != null && "SyncRepWaitForLSN".equals(message.getRoutine())) {
                throw new SQLException("The synchronous standby has not confirmed the commit", CANCELLED);
            }
        }
    }
}
