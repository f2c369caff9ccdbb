package creditledger.regions.link;

import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Membership;
import creditledger.store.background.Leases;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.SchedulingConfigurer;

/** What a command node does for regions: it guards homes, and keeps the other cells in step. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class LinkConfiguration {

    private static final Duration EVERY = Duration.ofMillis(500);
    private static final Duration LEASE = Duration.ofSeconds(3);

    private interface Step {
        /** Returns whether to go on at once. */
        boolean run() throws InterruptedException;
    }

    /** A single cell schedules nothing. */
    @Bean
    SchedulingConfigurer linkTasks(
            Cells cells, Link link, Membership membership, BudgetCopies copies, DataSource database, Leases leases) {
        if (cells.single()) {
            return tasks -> {};
        }
        membership.join(cells);
        Agreement agreement = new Agreement(membership, link);
        return tasks -> {
            tasks.addFixedDelayTask(agreement::seekUnlessAgreed, EVERY);
            tasks.addFixedDelayTask(() -> underLease(leases, "budget-copies", copies::behind, copies::follow), EVERY);
            for (String peer : cells.peers().keySet()) {
                tasks.addFixedDelayTask(() -> agreement.learnRuleOf(peer), Duration.ofSeconds(1));
                Delivery delivery = new Delivery(cells.self(), peer, link, database);
                tasks.addFixedDelayTask(
                        () -> underLease(leases, "link " + peer, delivery::anyDue, delivery::sendNext), EVERY);
            }
        };
    }

    /** Gives the lease up afterwards, so that a node which cannot do the job does not keep it from one that can. */
    private static void underLease(Leases leases, String job, BooleanSupplier wanted, Step step) {
        boolean held = false;
        try {
            while (wanted.getAsBoolean() && leases.claim(job, LEASE).isPresent()) {
                held = true;
                if (!step.run()) {
                    break;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            if (held) {
                leases.release(List.of(job));
            }
        }
    }
}
