package creditledger.server.sandbox;

import creditledger.command.writer.WakeUpPoller;
import creditledger.notifications.webhook.LoopbackWebhooks;
import creditledger.regions.link.HomeGate;
import java.time.Instant;
import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.DependsOn;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import org.springframework.jdbc.core.JdbcTemplate;

/** What the sandbox adds to an ordinary node. Only its subcommand loads this, and only on a database that it has made. */
@Configuration(proxyBeanMethods = false)
@Import({ClockController.class, LoopbackWebhooks.class})
class SandboxConfiguration {
    /** No decision outlives a move of the clock, so a period can be closed as soon as it has ended. */
    private static final String FOLLOW_THE_CLOCK = """
        create or replace function ledger.decision_lifetime() returns interval language sql immutable return interval '0';
        create or replace function processor.now() returns timestamptz language sql stable security definer
        return ledger.now()""";

    @Bean
    @Primary
    @DependsOn("queryDataSource")
    SimulatedClock simulatedClock(DataSource database, WakeUpPoller wakeUps) {
        SimulatedClock clock = new SimulatedClock(database, wakeUps, Instant.now());
        new JdbcTemplate(database).execute(FOLLOW_THE_CLOCK);
        return clock;
    }

    @Bean
    @Primary
    PausingGate pausingGate(HomeGate gate) {
        return new PausingGate(gate);
    }
}
