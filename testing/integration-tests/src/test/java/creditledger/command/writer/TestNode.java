package creditledger.command.writer;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.event.EntryType;
import creditledger.api.value.Limits;
import creditledger.command.account.TenantAccount;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Peers;
import creditledger.regions.link.HomeGate;
import creditledger.store.Appender;
import creditledger.store.CommitSignal;
import creditledger.store.EntryReader;
import creditledger.store.Probe;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import creditledger.store.WakeUps;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.messaging.annotation.ClasspathHandlerDefinition;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.springframework.util.unit.DataSize;

/** The whole write path of one node, without HTTP. It serves wake-ups only once they are started. */
final class TestNode implements AutoCloseable {
    /** Takes every account, and budgets for a region that it never calls. */
    private static final Cells WITH_A_REGION =
            new Cells("", Map.of("us", URI.create("http://localhost")), Cells.SINGLE.rule());

    final EntryReader reader;
    final AccountCache cache;
    final AccountWriter writer;
    private final Lanes lanes;
    private final WakeUpPoller wakeUps;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final CommitSignal commits;
    private final Snapshotter snapshotter;

    TestNode(DataSource database) {
        this(database, DataSize.ofMegabytes(200));
    }

    TestNode(DataSource database, DataSize cacheSize) {
        var settings = new WriterSettings(2, cacheSize);
        var parameters = MultiParameterResolverFactory.ordered(
                new AggregateDispatcher.LookupParameter(),
                new SimpleResourceParameterResolverFactory(List.of(new AggregateDispatcher.WakeUpDeadlines())),
                ClasspathParameterResolverFactory.forClass(TenantAccount.class));
        var repository = new AggregateDispatcher.AccountRepository(
                parameters, ClasspathHandlerDefinition.forClass(TenantAccount.class));
        var bus = SimpleCommandBus.builder().build();
        AggregateAnnotationCommandHandler.<TenantAccount>builder()
                .aggregateType(TenantAccount.class)
                .parameterResolverFactory(parameters)
                .commandTargetResolver(TenantAccount.ACCOUNT_OF_COMMAND)
                .repository(repository)
                .build()
                .subscribe(bus);
        reader = new EntryReader(database);
        commits = new CommitSignal(database);
        snapshotter = new Snapshotter(new Snapshots(database));
        cache = new AccountCache(
                new AccountLoader(reader, new StoreScan(database), snapshotter), snapshotter, settings);
        var queue = new CommandQueue(settings);
        writer = new AccountWriter(
                queue, new HomeGate(WITH_A_REGION, new Homes(database, WITH_A_REGION), new Peers(database)));
        var groupCommit = new GroupCommit(
                reader, cache, new AggregateDispatcher(bus, repository), new Appender(database, commits));
        lanes = new Lanes(queue, groupCommit, settings);
        wakeUps = new WakeUpPoller(new WakeUps(database), queue);
        lanes.start();
        repeat(snapshotter::writeUnsaved);
    }

    /** Returns once every snapshot that the node has taken is in the store. */
    void saveSnapshots() {
        snapshotter.writeUnsaved();
    }

    void startWakeUps() {
        repeat(wakeUps::poll);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the node is closed.
    private void repeat(Runnable task) {
        timer.scheduleWithFixedDelay(task, 0, 200, TimeUnit.MILLISECONDS);
    }

    Decision decide(AccountCommand command) {
        return writer.decide(command);
    }

    /** The entry that the command makes. */
    EntryView record(AccountCommand command) {
        return EntryView.of(((Decision.Recorded) decide(command)).entry());
    }

    /** Sends commands a thousand at a time, all of which must be accepted. */
    void recordAll(int count, IntFunction<AccountCommand> command) {
        for (int from = 0; from < count; from += Limits.BATCH_ITEMS) {
            var batch = IntStream.range(from, Math.min(count, from + Limits.BATCH_ITEMS))
                    .mapToObj(command)
                    .toList();
            assertThat(writer.decideAll(batch))
                    .allMatch(decision -> decision instanceof Decision.Recorded recorded
                            && recorded.entry().event().type() != EntryType.DECLINED);
        }
    }

    Entry head(String account) {
        return reader.find(Probe.head(account)).orElseThrow().entry();
    }

    @Override
    public void close() {
        timer.shutdownNow();
        lanes.stop();
        commits.close();
    }
}
