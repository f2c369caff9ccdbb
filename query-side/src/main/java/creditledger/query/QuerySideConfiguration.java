package creditledger.query;

import creditledger.query.table.QueryDatabase;
import jakarta.persistence.EntityManagerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;

/** The query side. It needs the event store's beans and a migrated {@code DataSource} named {@code queryDataSource}. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@EnableJpaRepositories(
        entityManagerFactoryRef = "queryEntities",
        considerNestedRepositories = true,
        enableDefaultTransactions = false)
public class QuerySideConfiguration {
    @Bean(destroyMethod = "")
    EntityManagerFactory queryEntities(QueryDatabase database) {
        return database.entities();
    }
}
