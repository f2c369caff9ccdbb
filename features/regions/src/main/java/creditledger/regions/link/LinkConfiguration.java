package creditledger.regions.link;

import creditledger.api.command.Commands;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Membership;
import creditledger.regions.cell.Peers;
import creditledger.store.background.Leases;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.SchedulingConfigurer;

/** What a command node does for regions: it guards homes, and keeps the other cells in step. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class LinkConfiguration {

    private static final Logger LOG = LoggerFactory.getLogger(LinkConfiguration.class);
    private static final Duration EVERY = Duration.ofMillis(500);
    private static final Duration BETWEEN_HEARTBEATS = Duration.ofSeconds(1);
    private static final Duration BETWEEN_WARNINGS = Duration.ofMinutes(1);
    private static final Duration LEASE = Duration.ofSeconds(3);

    private interface Step {
        /** Returns whether to go on at once. */
        boolean run() throws InterruptedException;
    }

    /** A single cell schedules nothing. */
    @Bean
    SchedulingConfigurer linkTasks(
            Cells cells,
            Link link,
            Membership membership,
            BudgetCopies copies,
            DataSource database,
            Leases leases,
            Peers peers,
            Homes homes,
            Commands commands) {
        if (cells.single()) {
            return tasks -> {};
        }
        membership.join(cells);
        Agreement agreement = new Agreement(membership, link);
        // A restored region finds that out here, before it serves a request, if it can reach the home.
        cells.peers().keySet().parallelStream().forEach(peer -> {
            peers.add(peer);
            beat(link, peer, LOG::info);
            peers.state(peer);
        });
        return tasks -> {
            tasks.addFixedDelayTask(agreement::seekUnlessAgreed, EVERY);
            tasks.addFixedDelayTask(() -> underLease(leases, "budget-copies", copies::behind, copies::follow), EVERY);
            for (String peer : cells.peers().keySet()) {
                tasks.addFixedDelayTask(() -> agreement.learnRuleOf(peer), Duration.ofSeconds(1));
                Consumer<String> warnings = seldom();
                Recovery recovery = new Recovery(peer, link, peers, copies, homes, commands, database);
                BudgetCopySender sender = new BudgetCopySender(cells.self(), peer, link, copies, database, warnings);
                Step next = () -> {
                    Peers.State state = peers.state(peer);
                    return state.resendDue() ? recovery.step(state) : sender.sendNext(state);
                };
                BooleanSupplier wanted = () -> recovery.due() || sender.anyDue();
                tasks.addFixedDelayTask(() -> beat(link, peer, warnings), BETWEEN_HEARTBEATS);
                tasks.addFixedDelayTask(
                        () -> underLease(leases, "link " + peer, wanted, () -> attempt(next, warnings)), EVERY);
            }
        };
    }

    private static void beat(Link link, String peer, Consumer<String> warnings) {
        attempt(
                () -> {
                    link.heartbeat(peer);
                    return false;
                },
                warnings);
    }

    private static boolean attempt(Step step, Consumer<String> warnings) {
        try {
            return step.run();
        } catch (Link.Failed e) {
            warnings.accept(String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    /** A link that is down fails several times a second. */
    private static Consumer<String> seldom() {
        AtomicLong last = new AtomicLong(System.nanoTime() - BETWEEN_WARNINGS.toNanos());
        return what -> {
            if (System.nanoTime() - last.get() >= BETWEEN_WARNINGS.toNanos()) {
                last.set(System.nanoTime());
                LOG.warn("The link will try again. {}", what);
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
