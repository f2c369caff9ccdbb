package creditledger.server.database;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.embedded.EmbeddedDatabase;
import creditledger.server.settings.OnRole;
import creditledger.server.settings.Role;
import creditledger.server.settings.Settings;
import javax.sql.DataSource;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;

/**
 * The pools, each handed out only once its schema is up to date. Spring closes a bean after those that depend on it,
 * so the embedded database stops last.
 */
@Configuration(proxyBeanMethods = false)
public class DatabaseConfiguration {
    @Bean
    MainDatabase mainDatabase(Settings settings) {
        return MainDatabase.external(settings)
                .orElseGet(() -> MainDatabase.of(
                        EmbeddedDatabase.start(settings.dataDir()).stopOnlyWhenClosed()));
    }

    @Bean
    @Primary
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(MainDatabase main) {
        Migrations.run(main.address(), "ledger");
        return main.address().pool("main");
    }

    /** Always a pool of its own, so that slow reads can never leave the writers without a connection. */
    @Bean
    @OnRole(Role.QUERY)
    @ConfigurationProperties("ledger.query.datasource.hikari")
    HikariDataSource queryDataSource(MainDatabase main, Settings settings) {
        DatabaseAddress address = main.queryAddress(settings);
        Migrations.run(address, "query");
        if (main.embedded() != null && address.equals(main.address())) {
            main.embedded()
                    .admitReader(
                            "reporting",
                            "reporting_on_ledger",
                            settings.dataDir().resolve("reporting.properties"));
        }
        HikariDataSource pool = address.pool("query");
        pool.addDataSourceProperty("reWriteBatchedInserts", "true");
        return pool;
    }

    @Bean
    @OnRole(Role.QUERY)
    @ConditionalOnProperty("ledger.query.replica.url")
    HikariDataSource queryReplicaDataSource(MainDatabase main, Settings settings) {
        return DatabaseAddress.of(settings, "ledger.query.replica")
                .orElseThrow()
                .orLoginOf(main.queryAddress(settings))
                .replicaPool("replica");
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
