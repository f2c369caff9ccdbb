package creditledger.server.http;

import java.time.Duration;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.env.Environment;

/** Keeps serving for a while after readiness has turned false, so that a load balancer moves on before the port closes. */
public final class ShutdownDelay implements ApplicationListener<ContextClosedEvent> {
    private final Duration delay;

    ShutdownDelay(Environment environment) {
        this.delay = Binder.get(environment)
                .bind("ledger.drain-delay", Duration.class)
                .orElse(Duration.ZERO);
    }

    @Override
    public void onApplicationEvent(ContextClosedEvent closing) {
        try {
            Thread.sleep(Math.max(0, delay.toMillis()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
