package creditledger.embedded;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;

/** A login for reporting tools, without the rights that PostgreSQL gives to everyone. */
final class ReaderLogin {
    /** An advisory lock could stop every write. Temporary tables and large objects could fill the disk. */
    private static final String WITHDRAW_DEFAULTS = """
            do $$
            declare
              target text;
            begin
              for target in select format('database %I', datname) from pg_database
                  union all select 'schema public' where to_regnamespace('public') is not null
                  union all select 'function ' || oid::regprocedure from pg_proc
                  where proname ~ '^(pg_(try_)?advisory_|lo_(creat|from_bytea)|pg_logical_emit_message$|pg_notify$)' loop
                execute 'revoke all on ' || target || ' from public';
              end loop;
            end $$
            """;

    /** The limits leave connections for the ledger, and end a forgotten transaction before it holds up a rebuild. */
    private static final String ADMIT = """
            do $$ begin if to_regrole('%1$s') is null then create role %1$s; end if; end $$;
            alter role %1$s login connection limit 20;
            alter role %1$s set search_path = reporting;
            alter role %1$s set idle_in_transaction_session_timeout = '1min';
            grant connect on database %2$s to %1$s;
            grant %3$s to %1$s
            """;

    private ReaderLogin() {}

    /** The names are the program's own, and plain words. */
    static void admit(Connection connection, String username, String password, String role) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(WITHDRAW_DEFAULTS);
            statement.execute(ADMIT.formatted(username, Login.DATABASE, role));
        }
        // The driver sends only a hash, so no log can show the password.
        connection.unwrap(PGConnection.class).alterUserPassword(username, password.toCharArray(), "scram-sha-256");
    }
}
