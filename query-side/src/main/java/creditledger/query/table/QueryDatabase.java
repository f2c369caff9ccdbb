package creditledger.query.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.hibernate.Session;
import org.hibernate.StatelessSession;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.hibernate.cfg.MappingSettings;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.orm.jpa.EntityManagerFactoryUtils;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The database that holds the query tables. Its transaction manager is not a bean, because Axon would then wrap every
 * command in one of its transactions. Entities name no schema, so that a rebuild can write them to a copy of the tables.
 */
@Component
public class QueryDatabase implements AutoCloseable {
    public static final String LIVE_SCHEMA = "projection";

    /** Leaves a statement no plan but to walk an index, whatever the statistics say. */
    private static final String INDEXED_PLANS = """
            set local jit = off; set local max_parallel_workers_per_gather = 0; set local enable_seqscan = off;
            set local enable_bitmapscan = off; set local enable_sort = off; set local enable_hashjoin = off;
            set local enable_mergejoin = off;
            """;

    /** The lock comes before the snapshot, so a read sees the tables wholly before or after a rebuild replaces them. */
    private static final String BEGIN_READ =
            "set transaction isolation level repeatable read, read only;" + INDEXED_PLANS + """
            set local plan_cache_mode = force_custom_plan; set local search_path = projection;
            set local lock_timeout = %d; lock table projection.progress in access share mode""";

    /** A crash may lose the last commits, progress and rows alike. A frozen node gives up its locks. */
    private static final String BEGIN_WRITE = INDEXED_PLANS + """
            set local plan_cache_mode = force_generic_plan; set local search_path = %s;
            set local synchronous_commit = off; set local idle_in_transaction_session_timeout = '10s'""";

    private final LocalContainerEntityManagerFactoryBean jpa = new LocalContainerEntityManagerFactoryBean();
    private final RoutingDataSource source;
    private final JdbcTemplate sql;
    private final JpaTransactionManager transactions;
    private final List<QueryTable> tables = new ArrayList<>();

    public QueryDatabase(@Qualifier("queryDataSource") DataSource primary) {
        this.source = new RoutingDataSource(primary);
        this.sql = new JdbcTemplate(source);
        jpa.setDataSource(source);
        jpa.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
        jpa.setPackagesToScan("creditledger.query");
        jpa.setJpaPropertyMap(Map.of(
                MappingSettings.PHYSICAL_NAMING_STRATEGY,
                new PhysicalNamingStrategySnakeCaseImpl(),
                // The default makes a Calendar for every time that is read.
                MappingSettings.PREFERRED_INSTANT_JDBC_TYPE,
                "TIMESTAMP_WITH_TIMEZONE"));
        jpa.afterPropertiesSet();
        EntityManagerFactory entities = requireNonNull(jpa.getObject());
        this.transactions = new JpaTransactionManager(entities);
        entities.unwrap(SessionFactoryImplementor.class)
                .getMappingMetamodel()
                .forEachEntityDescriptor(entity -> tables.add(new QueryTable(entity)));
        tables.sort(Comparator.comparing(QueryTable::name));
    }

    /** Runs a reader on one snapshot of the tables. It fails if they stay locked for longer than its patience. */
    public <T> T read(Duration patience, Supplier<T> reader) {
        return inTransaction(() -> {
            sql.execute(BEGIN_READ.formatted(Math.max(1, patience.toMillis())));
            return reader.get();
        });
    }

    <T> T readFrom(DataSource replica, Duration patience, Supplier<T> reader) {
        return source.through(replica, () -> read(patience, reader));
    }

    /** Hibernate's failures come out as Spring's, like those of plain SQL. */
    public <T> T inTransaction(Supplier<T> work) {
        try {
            return requireNonNull(new TransactionTemplate(transactions).execute(transaction -> work.get()));
        } catch (PersistenceException e) {
            throw requireNonNullElse(jpa.translateExceptionIfPossible(e), e);
        }
    }

    /** Sets the current transaction up for writing to the tables of a schema. */
    public void beginWriting(String schema) {
        sql.execute(BEGIN_WRITE.formatted(schema));
    }

    /** For the current transaction. The pool puts its own timeout back when the connection returns. */
    public void allowStatementsOf(Duration longest) {
        sql.execute("set local statement_timeout = " + longest.toMillis());
        sql.execute((ConnectionCallback<Boolean>) connection -> {
            connection.setNetworkTimeout(
                    Runnable::run, (int) longest.plusSeconds(10).toMillis());
            return true;
        });
    }

    /** For the current transaction, whose statements use a BRIN or a GIN index. Only a bitmap scan can. */
    public void allowBitmapScans() {
        sql.execute("set local enable_bitmapscan = on; set local enable_sort = on; set local work_mem = '32MB'");
    }

    /** A session in the current transaction that keeps no entities, for reading or writing many. */
    public StatelessSession openSession() {
        return requireNonNull(EntityManagerFactoryUtils.getTransactionalEntityManager(entities()))
                .unwrap(Session.class)
                .statelessWithOptions()
                .connection()
                .open();
    }

    /** One for each entity, by name. */
    public List<QueryTable> tables() {
        return List.copyOf(tables);
    }

    /** The tables in which each row belongs to one account. */
    public List<QueryTable> accountTables() {
        return tables.stream().filter(QueryTable::byAccount).toList();
    }

    public EntityManagerFactory entities() {
        return requireNonNull(jpa.getObject());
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
    public void close() {
        jpa.destroy();
    }

    /** One thread can point it at a replica for a while, so that the same queries run on either database. */
    private static final class RoutingDataSource extends DelegatingDataSource {
        @SuppressWarnings("ThreadLocalUsage") // There is one for each process.
        private final ThreadLocal<@Nullable DataSource> replica = new ThreadLocal<>();

        RoutingDataSource(DataSource primary) {
            super(primary);
        }

        <T> T through(DataSource other, Supplier<T> work) {
            replica.set(other);
            try {
                return work.get();
            } finally {
                replica.remove();
            }
        }

        @Override
        public Connection getConnection() throws SQLException {
            DataSource other = replica.get();
            return other == null ? super.getConnection() : other.getConnection();
        }
    }
}
