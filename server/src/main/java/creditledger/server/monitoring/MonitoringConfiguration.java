package creditledger.server.monitoring;

import creditledger.api.command.Commands;
import creditledger.api.refusal.Refusal;
import creditledger.command.usage.UsageIntake;
import creditledger.command.usage.UsageLag;
import creditledger.query.projection.Projector;
import creditledger.query.table.QueryDatabase;
import creditledger.server.database.Databases;
import creditledger.server.database.Standby;
import creditledger.server.monitoring.DatabaseGauges.MonitoringSettings;
import creditledger.server.settings.OnRole;
import creditledger.server.settings.Role;
import creditledger.server.settings.Settings;
import creditledger.store.Feed;
import creditledger.store.UnreadableEntries;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import java.io.File;
import java.util.List;
import java.util.Optional;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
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

    private static final int STALLED_SECONDS = 30;
    private static final List<Refusal> USAGE_REJECTIONS = List.of(
            Refusal.INVALID_REQUEST,
            Refusal.FORBIDDEN,
            Refusal.WRONG_CELL,
            Refusal.LIMIT_EXCEEDED,
            Refusal.INTERNAL_ERROR);

    @Bean
    static WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> requestIds() {
        return tomcat -> tomcat.addEngineValves(new RequestIds());
    }

    /** Part of readiness, so that a balancer moves on to a node that can read every entry. */
    @Bean
    HealthIndicator formatHealthIndicator(UnreadableEntries unreadable) {
        return () -> unreadable.count() == 0
                ? Health.up().build()
                : Health.down()
                        .withDetail("problem", "This node has met an entry that it cannot read. The log names it")
                        .build();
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
    MeterBinder nodeMetrics(Standby standby, UnreadableEntries unreadable, Databases databases, Settings settings) {
        // PostgreSQL does not tell how full its disk is, so only the embedded one's can be measured here.
        File disk = databases.embedded() == null ? null : settings.dataDir().toFile();
        return registry -> {
            Gauge.builder("ledger.standby.away", () -> standby.isAway() ? 1 : 0)
                    .description("Whether this node refuses writes because the synchronous standby is away")
                    .register(registry);
            Gauge.builder("ledger.unreadable.entries", unreadable::count)
                    .description("Entries that this node has met and cannot read")
                    .register(registry);
            Gauge.builder(
                            "ledger.disk.free.ratio",
                            () -> disk == null ? Double.NaN : (double) disk.getUsableSpace() / disk.getTotalSpace())
                    .description("The free share of the embedded database's disk")
                    .register(registry);
        };
    }

    @Bean
    @OnRole(Role.COMMAND)
    MeterBinder usageMetrics(UsageIntake intake, Optional<UsageLag> lag) {
        return registry -> {
            for (Refusal code : USAGE_REJECTIONS) {
                FunctionCounter.builder("ledger.usage.rejections", intake.rejections(), tally -> tally.of(code))
                        .description("Usage events that this node has rejected")
                        .tag("code", code.code())
                        .register(registry);
            }
            Gauge.builder(
                            "ledger.usage.lag.records",
                            () -> lag.map(UsageLag::records).orElse(0.0))
                    .description("Records of the usage topic that are unread")
                    .register(registry);
            Gauge.builder(
                            "ledger.usage.stalled.seconds",
                            () -> lag.map(UsageLag::stalledSeconds).orElse(0.0))
                    .description("For how long reading the usage topic has made no progress")
                    .register(registry);
        };
    }

    @Bean
    @Primary
    @OnRole(Role.COMMAND)
    Commands timedCommands(Commands writer, MeterRegistry registry) {
        return new TimedCommands(writer, registry);
    }

    @Bean
    @OnRole(Role.COMMAND)
    HealthIndicator commandHealthIndicator(StoreGauges store, Standby standby, Optional<UsageLag> usage) {
        return () -> {
            Health side = SideHealth.ofCommandSide(store, standby);
            boolean stalled =
                    usage.filter(lag -> lag.stalledSeconds() > STALLED_SECONDS).isPresent();
            return stalled && side.getStatus().equals(Status.UP)
                    ? Health.down()
                            .withDetails(side.getDetails())
                            .withDetail("problem", "The usage topic is not being read. The cause is in the log")
                            .build()
                    : side;
        };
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
