package creditledger.harness;

import creditledger.embedded.EmbeddedDatabase;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One database, on the PostgreSQL that the whole run shares. */
public record Database(String url, String username, String password) {
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static @Nullable EmbeddedDatabase server;

    /** A new, empty database. The first call starts PostgreSQL. */
    public static synchronized Database fresh() {
        if (server == null) {
            server = Cleanup.atExit(
                    EmbeddedDatabase.start(Cleanup.temporaryFolder()).stopOnlyWhenClosed());
        }
        String url = server.createDatabase("test_" + COUNT.incrementAndGet());
        return new Database(url, server.username(), server.password());
    }

    /** From one of the login files in an embedded database's data folder. */
    public static Database describedIn(Path file) {
        return Unchecked.get(() -> {
            Properties login = new Properties();
            login.load(new StringReader(Files.readString(file)));
            return new Database(login.getProperty("url"), login.getProperty("username"), login.getProperty("password"));
        });
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, username, password);
    }

    public void execute(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The first column of every row, as text. */
    public List<String> column(String sql, Object... parameters) throws SQLException {
        try (Connection connection = connect();
                PreparedStatement query = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                query.setObject(i + 1, parameters[i]);
            }
            List<String> values = new ArrayList<>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        }
    }

    public long number(String sql, Object... parameters) throws SQLException {
        return Long.parseLong(column(sql, parameters).get(0));
    }

    @Override
    public String toString() {
        return url;
    }
}
