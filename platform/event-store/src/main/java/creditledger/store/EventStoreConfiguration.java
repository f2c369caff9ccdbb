package creditledger.store;

import creditledger.store.background.Leases;
import creditledger.store.background.SchedulingConfiguration;
import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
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
    SchedulingConfiguration.class,
    Snapshots.class,
    StoreScan.class,
    UnreadableEntries.class,
    WakeUps.class
})
public class EventStoreConfiguration {
    /** A sixteenth of the heap, because an entry that is parsed and written out takes several times its stored size. */
    @Bean
    ReadBudget readBudget() {
        return new ReadBudget(Runtime.getRuntime().maxMemory() / 16);
    }

    @Bean
    Leases leases(DataSource database) {
        return new Leases(database, "ledger.lease");
    }
}
