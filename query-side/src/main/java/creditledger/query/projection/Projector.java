package creditledger.query.projection;

import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.store.CommitSignal;
import creditledger.store.DatabaseClock;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.axonframework.eventhandling.TrackingEventProcessorConfiguration;
import org.axonframework.eventhandling.tokenstore.AbstractTokenEntry;
import org.axonframework.eventhandling.tokenstore.TokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.JdbcTokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.TokenSchema;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.axonframework.serialization.jackson3.Jackson3Serializer;
import org.axonframework.spring.jdbc.SpringDataSourceConnectionProvider;
import org.axonframework.spring.messaging.unitofwork.SpringTransactionManager;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Runs the {@link Projections} on a streaming processor. Of the nodes that share the tables, one holds the claim. */
@Component
public final class Projector implements SmartLifecycle {
    /** How long the claim of a node that has died stands. */
    private static final Duration CLAIM_TIMEOUT = Duration.ofSeconds(3);

    private static final long RETRY_MILLIS = 1_000;

    private final TrackingEventProcessor processor;
    private final CommitSignal commits;
    private final Runnable onCommit;

    @SuppressWarnings("StaticAssignmentInConstructor") // Axon offers no other way to set its clock.
    Projector(
            QueryDatabase database,
            Projections projections,
            Feed feed,
            CommitSignal commits,
            PageSchedule schedule,
            DatabaseClock clock) {
        // By their own clocks, a fast node would take the claim from a living one, and keep it for long once dead.
        AbstractTokenEntry.clock = clock.withZone(ZoneOffset.UTC);
        this.commits = commits;
        this.onCommit = schedule::committed;
        this.processor = new PromptProcessor(TrackingEventProcessor.builder()
                .name("query-tables")
                .messageSource(token -> new FeedStream(database, feed, schedule))
                .eventHandlerInvoker(SimpleEventHandlerInvoker.builder()
                        .eventHandlers(new PageHandler(database, projections, schedule))
                        .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                        .build())
                .tokenStore(tokens(database))
                .transactionManager(new SpringTransactionManager(database.transactions()))
                .trackingEventProcessorConfiguration(TrackingEventProcessorConfiguration.forSingleThreadedProcessing()
                        .andInitialTrackingToken(source -> new FeedToken(FeedPosition.START))
                        .andTokenClaimInterval(500, TimeUnit.MILLISECONDS)));
    }

    private static TokenStore tokens(QueryDatabase database) {
        return JdbcTokenStore.builder()
                .connectionProvider(new SpringDataSourceConnectionProvider(database.source()))
                .schema(TokenSchema.builder().setTokenTable("processor.token").build())
                .serializer(Jackson3Serializer.builder().build())
                .claimTimeout(CLAIM_TIMEOUT)
                // The default, a process id and a host name, is the same in containers that share a name.
                .nodeId(UUID.randomUUID().toString())
                .build();
    }

    @Override
    public void start() {
        commits.subscribe(onCommit);
        processor.start();
    }

    @Override
    public void stop() {
        commits.unsubscribe(onCommit);
        processor.shutDown();
    }

    @Override
    public boolean isRunning() {
        return processor.isRunning();
    }

    /** Whether this node's last attempt at a page failed. It tries the same page again every second. */
    public boolean stoppedOnFailure() {
        return processor.isError()
                || processor.processingStatus().values().stream().anyMatch(status -> status.isErrorState());
    }

    /** Before the web server starts, and until it has drained. */
    @Override
    public int getPhase() {
        return 0;
    }

    /** Writes a page in the transaction that stores the processor's token. */
    record PageHandler(QueryDatabase database, Projections projections, PageSchedule schedule) {
        @EventHandler
        void on(FeedPage page, UnitOfWork<?> work) {
            database.beginWriting(QueryDatabase.LIVE_SCHEMA);
            Progress progress = Progress.of(database);
            if (progress.outdated() || !progress.place().equals(page.after())) {
                // The tables were replaced since this page was read. The next one starts where they stand.
                schedule.hurry();
                return;
            }
            projections.advance(page);
            projections.newBatch().handle(page.entries()).write();
            // Clean-up is the one phase that is sure to follow the database's commit.
            work.onCleanup(done -> schedule.pageWritten());
        }
    }

    /** Axon doubles its wait after each failure, and would sleep for up to a minute past the end of an outage. */
    private static final class PromptProcessor extends TrackingEventProcessor {
        PromptProcessor(TrackingEventProcessor.Builder builder) {
            super(builder);
        }

        @Override
        protected void doSleepFor(long millis) {
            super.doSleepFor(Math.min(millis, RETRY_MILLIS));
        }
    }
}
