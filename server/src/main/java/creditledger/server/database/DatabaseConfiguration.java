package creditledger.server.database;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.embedded.EmbeddedDatabase;
import creditledger.server.settings.OnRole;
import creditledger.server.settings.Role;
import creditledger.server.settings.Settings;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.DependsOn;
import org.springframework.context.annotation.Primary;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;

/**
 * The pools, each handed out only once its schema is up to date. Spring closes a bean after those that depend on it,
 * so the embedded database stops last.
 */
@Configuration(proxyBeanMethods = false)
public class DatabaseConfiguration {
    @Bean
    Databases databases(Settings settings, Optional<EmbeddedDatabase> started) {
        Databases databases =
                started.map(embedded -> Databases.of(settings, embedded)).orElseGet(() -> Databases.of(settings));
        if (databases.embedded() != null) {
            databases.embedded().stopOnlyWhenClosed();
        }
        return databases;
    }

    @Bean
    @Primary
    @ConfigurationProperties("spring.datasource.hikari")
    DurablePool dataSource(Databases databases) {
        Migrations.run(databases.main(), "ledger");
        return databases.main().configure(new DurablePool(), "main");
    }

    @Bean
    RunningNode runningNode(DurablePool main, Settings settings) {
        return new RunningNode(main, settings);
    }

    @Bean
    Standby standby(Databases databases, DurablePool main) {
        return new Standby(databases.main(), main);
    }

    @Bean
    WebMvcRegistrations replicatedAnswers(Standby standby) {
        return new WebMvcRegistrations() {
            @Override
            public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
                return new ReplicatedAnswers(standby);
            }
        };
    }

    /**
     * The query side always has a pool of its own, so that slow reads can never leave the writers without a connection.
     * It comes after the main one, so that a jar which the main database refuses migrates nothing.
     */
    @Bean
    @DependsOn("dataSource")
    @OnRole(Role.QUERY)
    @ConfigurationProperties("ledger.query.datasource.hikari")
    HikariDataSource queryDataSource(Databases databases, Settings settings) {
        DatabaseAddress address = databases.query();
        Migrations.run(address, "query");
        if (databases.embedded() != null && address.equals(databases.main())) {
            databases
                    .embedded()
                    .admitReader(
                            "reporting",
                            "reporting_on_ledger",
                            settings.dataDir().resolve("reporting.properties"));
        }
        HikariDataSource pool = address.pool("query");
        // The query tables can be built again, so their commits never wait for a standby.
        pool.setConnectionInitSql("set synchronous_commit = local");

        return pool;
    }

    @Bean
    @OnRole(Role.QUERY)
    @DependsOn("dataSource")
    @ConditionalOnProperty("ledger.query.replica.url")
    HikariDataSource queryReplicaDataSource(Databases databases) {
        DatabaseAddress address = databases.replica().orElseThrow();
        address.refuseTransactionPooler();
        return address.replicaPool("replica");
    }

    @Bean
    Reachability reachableHealthIndicator(Databases databases, Settings settings) {
        boolean both =
                Role.of(settings).contains(Role.QUERY) && !databases.query().equals(databases.main());
        return new Reachability(both ? List.of(databases.main(), databases.query()) : List.of(databases.main()));
    }

    @Bean
    StalledSessions stalledSessions(DataSource main) {
        return new StalledSessions(main);
    }

    @Bean
    @OnRole(Role.QUERY)
    @ConditionalOnProperty("ledger.query.datasource.url")
    StalledSessions stalledQuerySessions(@Qualifier("queryDataSource") DataSource query) {
        return new StalledSessions(query);
    }
}
