package creditledger.server.startup;

import creditledger.embedded.EmbeddedDatabaseException;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.SpringBootExceptionReporter;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Reports a failed start that the operator can mend in one line. Any other keeps its stack trace. */
@Order(Ordered.HIGHEST_PRECEDENCE)
final class OneLineFailures implements SpringBootExceptionReporter {
    @Override
    public boolean reportException(Throwable failure) {
        Optional<String> reason = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .flatMap(cause -> reasonIn(cause).stream())
                .findFirst();
        reason.ifPresent(text -> System.err.println("Credit Ledger cannot start. " + text.replaceAll("\\s+", " ")));
        return reason.isPresent();
    }

    private static Optional<String> reasonIn(Throwable cause) {
        if (cause instanceof BindException unreadable) {
            return Optional.of(Settings.variable(unreadable.getName().toString()) + " has a value of the wrong kind");
        }
        boolean mendable = cause instanceof StartupException
                || cause instanceof EmbeddedDatabaseException
                || cause instanceof PortInUseException;
        return mendable ? Optional.ofNullable(cause.getMessage()) : Optional.empty();
    }
}
