package creditledger.web;

import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.regex.Pattern;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionTimedOutException;

/** Tells a database that cannot answer now from a statement that is wrong, which no retry would mend. */
public final class Outages {
    /**
     * PostgreSQL's states for a lost connection, a deadlock, a lack of resources, a cancel or shutdown, an I/O error,
     * a lock timeout, a primary that has become a standby, and a transaction that was idle for too long.
     */
    private static final Pattern STATES = Pattern.compile("(08|40|53|57|58)...|55P03|25006|25P03");

    private Outages() {}

    /** The state decides where there is one, because Spring files some timeouts and some faults under one exception. */
    public static boolean explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                // The pool's own complaints are transient or, for a connection that it has closed, have no state.
                return sql instanceof SQLTransientException
                        || sql.getSQLState() == null
                        || STATES.matcher(sql.getSQLState()).matches();
            }
        }
        return failure instanceof TransientDataAccessException
                || failure instanceof DataAccessResourceFailureException
                || failure instanceof CannotCreateTransactionException
                || failure instanceof TransactionTimedOutException;
    }
}
