package creditledger.store;

import java.util.concurrent.ThreadFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Background threads, which never keep the process from ending. */
public final class Daemons {
    private Daemons() {}

    /** The threads are called {@code name-1}, {@code name-2} and so on. */
    public static ThreadFactory named(String name) {
        var factory = new CustomizableThreadFactory(name + "-");
        factory.setDaemon(true);
        return factory;
    }
}
