package creditledger.query.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceException;
import jakarta.persistence.Query;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.hibernate.cfg.MappingSettings;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The database that holds the query tables. Its transaction manager is not a bean, because Axon would then wrap every
 * command in one of its transactions.
 */
@Component
public class QueryDatabase implements DisposableBean {
    /** Each statement is planned for the tables' size of the moment, and can only walk an index. */
    public static final String INDEXED_PLANS = """
            set local plan_cache_mode = force_custom_plan; set local jit = off; set local max_parallel_workers_per_gather = 0;
            set local enable_seqscan = off; set local enable_bitmapscan = off; set local enable_sort = off;
            set local enable_hashjoin = off; set local enable_mergejoin = off;
            """;

    /** The lock comes before the snapshot, so a read sees the tables wholly before or after they are emptied. */
    public static final String BEGIN_READ = "set transaction isolation level repeatable read, read only;"
            + INDEXED_PLANS + "set local lock_timeout = %d; lock table projection.progress in access share mode";

    private final LocalContainerEntityManagerFactoryBean jpa = new LocalContainerEntityManagerFactoryBean();
    private final Detour source;
    private final JdbcTemplate sql;
    private final JpaTransactionManager transactions;
    private final EntityManager entities;

    public QueryDatabase(@Qualifier("queryDataSource") DataSource primary) {
        this.source = new Detour(primary);
        this.sql = new JdbcTemplate(source);
        jpa.setDataSource(source);
        jpa.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
        jpa.setPackagesToScan(QueryDatabase.class.getPackageName());
        jpa.setJpaPropertyMap(
                Map.of(MappingSettings.PHYSICAL_NAMING_STRATEGY, new PhysicalNamingStrategySnakeCaseImpl()));
        jpa.afterPropertiesSet();
        EntityManagerFactory factory = requireNonNull(jpa.getObject());
        this.transactions = new JpaTransactionManager(factory);
        this.entities = SharedEntityManagerCreator.createSharedEntityManager(factory);
    }

    /** Runs a reader on one snapshot of the tables. It fails if they stay locked for longer than its patience. */
    public <T> T read(Duration patience, Supplier<T> reader) {
        try {
            return requireNonNull(new TransactionTemplate(transactions).execute(transaction -> {
                sql.execute(BEGIN_READ.formatted(Math.max(1, patience.toMillis())));
                return reader.get();
            }));
        } catch (PersistenceException e) {
            throw requireNonNullElse(jpa.translateExceptionIfPossible(e), e);
        }
    }

    <T> T readFrom(DataSource replica, Duration patience, Supplier<T> reader) {
        return source.through(replica, () -> read(patience, reader));
    }

    public <R> Optional<R> find(Class<R> row, Object key) {
        return Optional.ofNullable(entities.find(row, key));
    }

    /** Rows by plain SQL, which alone can name the indexed expressions. */
    public <R> List<R> select(Class<R> row, String statement, Map<String, ?> parameters) {
        Query query = entities.createNativeQuery(statement, row);
        parameters.forEach(query::setParameter);
        List<?> rows = query.getResultList();
        return rows.stream().map(row::cast).toList();
    }

    public DataSource source() {
        return source;
    }

    public JdbcTemplate sql() {
        return sql;
    }

    public PlatformTransactionManager transactions() {
        return transactions;
    }

    @Override
    public void destroy() {
        jpa.destroy();
    }
}
