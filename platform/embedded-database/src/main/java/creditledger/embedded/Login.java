package creditledger.embedded;

import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.Properties;
import org.postgresql.PGConnection;

/** How to reach the database. It is kept in the data folder, for the next start and for other tools. */
record Login(int port, String password) {
    static final String HOST = "127.0.0.1";
    static final String USERNAME = "ledger";
    static final String DATABASE = "ledger";

    /** A reader loses the rights that PostgreSQL gives everyone, which could fill the disk or the table of locks. */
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
    private static final String ADMIT_READER = """
            do $$ begin if to_regrole('%1$s') is null then create role %1$s; end if; end $$;
            alter role %1$s login connection limit 20;
            alter role %1$s set search_path = reporting;
            alter role %1$s set idle_in_transaction_session_timeout = '1min';
            grant connect on database %2$s to %1$s;
            grant %3$s to %1$s
            """;

    static Login generate() {
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        return new Login(0, HexFormat.of().formatHex(secret));
    }

    static Login read(Path file) throws IOException {
        Properties saved = new Properties();
        saved.load(new StringReader(Files.readString(file)));
        return new Login(Integer.parseInt(saved.getProperty("port")), saved.getProperty("password"));
    }

    void write(Path file, String username) throws IOException {
        PrivateFiles.write(file, """
                url=%s
                host=%s
                port=%s
                database=%s
                username=%s
                password=%s
                """.formatted(jdbcUrl(DATABASE), HOST, port, DATABASE, username, password));
    }

    /** The same port as last time, unless something else has taken it. */
    Login onFreePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return new Login(probe.getLocalPort(), password);
        } catch (IOException taken) {
            if (port == 0) {
                throw taken;
            }
            return new Login(0, password).onFreePort();
        }
    }

    /** Lets a reporting tool log in with this password and one role's rights. Both names must be plain words. */
    void admitReader(Connection connection, String username, String role) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(WITHDRAW_DEFAULTS);
            statement.execute(ADMIT_READER.formatted(username, DATABASE, role));
        }
        // The driver sends only a hash, so no log can show the password.
        connection.unwrap(PGConnection.class).alterUserPassword(username, password.toCharArray(), "scram-sha-256");
    }

    String jdbcUrl(String database) {
        return "jdbc:postgresql://" + HOST + ":" + port + "/" + database;
    }

    @Override
    public String toString() {
        return jdbcUrl(DATABASE);
    }
}
