package creditledger.server;

import creditledger.command.CommandSideConfiguration;
import creditledger.notifications.NotificationsConfiguration;
import creditledger.query.QuerySideConfiguration;
import creditledger.reconciliation.run.ReconciliationConfiguration;
import creditledger.reconciliation.run.RepairPoller;
import creditledger.regions.budget.BudgetReadsConfiguration;
import creditledger.regions.link.LinkConfiguration;
import creditledger.server.access.AccessConfiguration;
import creditledger.server.console.ConsoleConfiguration;
import creditledger.server.database.DatabaseConfiguration;
import creditledger.server.http.ShutdownDelay;
import creditledger.server.http.TomcatSettings;
import creditledger.server.monitoring.MonitoringConfiguration;
import creditledger.server.openapi.OpenApiConfiguration;
import creditledger.server.region.RegionConfiguration;
import creditledger.server.settings.OnRole;
import creditledger.server.settings.Role;
import creditledger.store.EventStoreConfiguration;
import creditledger.web.WebConfiguration;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** What a node is made of. Nothing is scanned for here: each side scans its own package, in its own role. */
@SpringBootConfiguration(proxyBeanMethods = false)
@EnableAutoConfiguration
@Import({
    DatabaseConfiguration.class,
    EventStoreConfiguration.class,
    RegionConfiguration.class,
    WebConfiguration.class,
    TomcatSettings.class,
    ShutdownDelay.class,
    AccessConfiguration.class,
    MonitoringConfiguration.class,
    ConsoleConfiguration.class,
    OpenApiConfiguration.class
})
class ServerConfiguration {
    @OnRole(Role.COMMAND)
    @Configuration(proxyBeanMethods = false)
    @Import({CommandSideConfiguration.class, LinkConfiguration.class, RepairPoller.class})
    static class CommandRole {}

    @OnRole(Role.QUERY)
    @Import({
        QuerySideConfiguration.class,
        BudgetReadsConfiguration.class,
        NotificationsConfiguration.class,
        ReconciliationConfiguration.class
    })
    @Configuration(proxyBeanMethods = false)
    static class QueryRole {}
}
