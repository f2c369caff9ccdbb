package creditledger.store;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The store's parts, on the primary {@link DataSource}, whose connections must be in autocommit and read committed. */
@Configuration(proxyBeanMethods = false)
@Import({
    Appender.class,
    CommitSignal.class,
    DatabaseClock.class,
    EntryReader.class,
    Feed.class,
    Snapshots.class,
    WakeUps.class
})
public class EventStoreConfiguration {}
