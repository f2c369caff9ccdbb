package creditledger.query.table;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** A data source that one thread can point elsewhere for a while, so that the same queries run on either database. */
final class Detour extends DelegatingDataSource {
    @SuppressWarnings("ThreadLocalUsage") // There is one for each process.
    private final ThreadLocal<@Nullable DataSource> elsewhere = new ThreadLocal<>();

    Detour(DataSource usual) {
        super(usual);
    }

    <T> T through(DataSource other, Supplier<T> work) {
        elsewhere.set(other);
        try {
            return work.get();
        } finally {
            elsewhere.remove();
        }
    }

    @Override
    public Connection getConnection() throws SQLException {
        DataSource other = elsewhere.get();
        return other == null ? super.getConnection() : other.getConnection();
    }
}
