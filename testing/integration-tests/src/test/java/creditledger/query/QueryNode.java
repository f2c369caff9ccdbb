package creditledger.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.query.projection.LostEntries;
import creditledger.query.projection.PageSchedule;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.reconciliation.run.ReconciliationConfiguration;
import creditledger.regions.budget.BudgetReadsConfiguration;
import creditledger.regions.cell.BudgetCopies;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Link;
import creditledger.regions.cell.Peers;
import creditledger.store.AccountAppend;
import creditledger.store.Appender;
import creditledger.store.EntryReader;
import creditledger.store.EventStoreConfiguration;
import creditledger.store.Feed;
import creditledger.store.FeedPosition;
import creditledger.store.NewEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** A running query side with pools and a commit signal of its own, as a process has. */
public final class QueryNode implements AutoCloseable {
    public static final Duration PATIENCE = Duration.ofMinutes(1);

    private final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();

    public QueryNode(DataSource store, DataSource tables) {
        this(store, tables, losses -> {});
    }

    public QueryNode(DataSource store, DataSource tables, LostEntries lostEntries) {
        this(store, tables, new PageSchedule(), lostEntries);
    }

    public QueryNode(DataSource store, DataSource tables, PageSchedule schedule) {
        this(store, tables, schedule, losses -> {});
    }

    private QueryNode(DataSource store, DataSource tables, PageSchedule schedule, LostEntries lostEntries) {
        context.registerBean("pageSchedule", PageSchedule.class, () -> schedule);
        context.registerBean("dataSource", HikariDataSource.class, () -> pool(store), bean -> bean.setPrimary(true));
        context.registerBean("queryDataSource", HikariDataSource.class, () -> pool(tables));
        context.register(
                EventStoreConfiguration.class,
                QuerySideConfiguration.class,
                BudgetReadsConfiguration.class,
                ReconciliationConfiguration.class,
                Homes.class,
                BudgetCopies.class);
        context.registerBean(Cells.class, () -> Cells.SINGLE);
        context.registerBean(Link.class, () -> new Link(Cells.SINGLE, new Peers(store), ""));
        context.registerBean("lostEntries", LostEntries.class, () -> lostEntries);
        context.refresh();
    }

    private static HikariDataSource pool(DataSource database) {
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(database);
        pool.setMinimumIdle(1);
        return pool;
    }

    public static ConditionFactory eventually() {
        return Awaitility.await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10));
    }

    public <T> T get(Class<T> type) {
        return context.getBean(type);
    }

    public void append(History history) {
        append(history.take());
    }

    /** Stores an account's whole history. */
    public void append(List<Entry> entries) {
        List<NewEntry> all = entries.stream().map(NewEntry::of).toList();
        append(new AccountAppend(entries.get(0).account(), EntryHash.START, all, null, false, false));
    }

    private void append(AccountAppend entries) {
        Instant now = get(EntryReader.class).lookUp(List.of()).now();
        assertThat(get(Appender.class).append(now, List.of(entries))).isEmpty();
    }

    public void awaitCaughtUp() {
        FeedPosition end = get(Feed.class).end();
        eventually()
                .until(
                        () -> Progress.of(get(QueryDatabase.class)),
                        progress -> !progress.outdated() && progress.place().equals(end));
    }

    /** The first column of a query on the query database, as text. */
    public List<String> column(String sql) {
        return get(QueryDatabase.class).sql().queryForList(sql, String.class);
    }

    @Override
    public void close() {
        context.close();
    }
}
