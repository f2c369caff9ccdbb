package creditledger.server.monitoring;

import creditledger.api.command.Commands;
import creditledger.query.projection.Projector;
import creditledger.query.table.QueryDatabase;
import creditledger.server.settings.OnRole;
import creditledger.server.settings.Role;
import creditledger.store.Feed;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;

/** Metrics, health and request ids. Spring Boot's own binders are off, and the few that are wanted are named here. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(MonitoringSettings.class)
@Import({Counters.class, StoreGauges.class})
public class MonitoringConfiguration {
    @Bean
    static WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> requestIds() {
        return tomcat -> tomcat.addEngineValves(new RequestIds());
    }

    @Bean
    JvmMemoryMetrics memoryMetrics() {
        return new JvmMemoryMetrics();
    }

    @Bean
    JvmGcMetrics gcMetrics() {
        return new JvmGcMetrics();
    }

    @Bean
    ProcessorMetrics processorMetrics() {
        return new ProcessorMetrics();
    }

    @Bean
    UptimeMetrics uptimeMetrics() {
        return new UptimeMetrics();
    }

    @Bean
    @Primary
    @OnRole(Role.COMMAND)
    Commands timedCommands(Commands lanes, MeterRegistry registry) {
        return new TimedCommands(lanes, registry);
    }

    @Bean
    @OnRole(Role.COMMAND)
    HealthIndicator commandHealthIndicator(StoreGauges store) {
        return () -> SideHealth.ofCommandSide(store);
    }

    @Bean
    @OnRole(Role.QUERY)
    TableGauges tableGauges(QueryDatabase tables, Projector projector, MonitoringSettings settings) {
        return new TableGauges(tables, projector, settings);
    }

    @Bean
    @OnRole(Role.QUERY)
    HealthIndicator queryHealthIndicator(TableGauges tables, Projector projector, Feed feed) {
        return () -> SideHealth.ofQuerySide(tables, projector, feed);
    }
}
