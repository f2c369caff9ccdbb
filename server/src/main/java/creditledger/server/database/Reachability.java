package creditledger.server.database;

import com.zaxxer.hikari.HikariDataSource;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * Whether the node reaches its databases, for a load balancer. Anyone may ask, so the answer comes from memory. It has
 * connections of its own, because a node whose pools are busy has not lost its database.
 */
final class Reachability implements HealthIndicator, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Reachability.class);

    private final List<HikariDataSource> pools;
    private volatile boolean reached = true;

    Reachability(List<DatabaseAddress> databases) {
        this.pools = databases.stream().map(Reachability::poolOfOne).toList();
    }

    private static HikariDataSource poolOfOne(DatabaseAddress address) {
        HikariDataSource pool = address.pool("health");
        pool.setMaximumPoolSize(1);
        pool.setMinimumIdle(1);
        pool.addDataSourceProperty("socketTimeout", "3");
        return pool;
    }

    @Scheduled(fixedDelay = 500)
    void check() {
        try {
            pools.forEach(pool -> new JdbcTemplate(pool).execute("select"));
            reached = true;
        } catch (DataAccessException e) {
            if (reached) {
                LOG.warn("A database cannot be reached, so the node asks for no more requests: {}", e.toString());
            }
            reached = false;
        }
    }

    @Override
    public Health health() {
        return reached
                ? Health.up().build()
                : Health.down()
                        .withDetail("problem", "A database cannot be reached. The cause is in the log")
                        .build();
    }

    @Override
    public void close() {
        pools.forEach(HikariDataSource::close);
    }
}
