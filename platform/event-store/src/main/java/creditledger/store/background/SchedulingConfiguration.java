package creditledger.store.background;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** The scheduler that runs all periodic work. A task that fails is logged, and runs again at its next time. */
@Configuration(proxyBeanMethods = false)
@EnableScheduling
public class SchedulingConfiguration {
    private static final Logger LOG = LoggerFactory.getLogger(SchedulingConfiguration.class);

    /** More than there are tasks, so that those which wait for a database or a peer delay no other. */
    private static final int THREADS = 48;

    private static final Duration BETWEEN_WARNINGS = Duration.ofSeconds(30);

    private final Map<Class<?>, Long> lastWarned = new ConcurrentHashMap<>();

    @Bean
    ThreadPoolTaskScheduler taskScheduler() {
        var scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(THREADS);
        scheduler.setDaemon(true);
        scheduler.setThreadNamePrefix("background-");
        scheduler.setRemoveOnCancelPolicy(true);
        // Spring then interrupts running tasks at the end of a shutdown, and does not wait for them.
        scheduler.setAcceptTasksAfterContextClose(true);
        scheduler.setErrorHandler(this::warn);
        return scheduler;
    }

    /** An outage fails every task several times a second, so each kind of failure is logged only now and then. */
    private void warn(Throwable failure) {
        long now = System.nanoTime();
        Long last = lastWarned.get(failure.getClass());
        if (last == null || now - last > BETWEEN_WARNINGS.toNanos()) {
            lastWarned.put(failure.getClass(), now);
            LOG.warn("Background work failed, and keeps trying: {}", failure.toString());
        }
    }
}
