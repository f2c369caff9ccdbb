package creditledger.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.AccountEvent;
import creditledger.embedded.EmbeddedDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.PGConnection;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class EventStoreTest {
    private static final AccountEvent EVENT = SampleEntries.ofEveryKind().get(1).event();
    private static EmbeddedDatabase server;

    private final HikariDataSource database = new HikariDataSource();
    private final JdbcTemplate sql = new JdbcTemplate(database);
    private final CommitSignal commits = new CommitSignal(database);
    private final Appender appender = new Appender(database, commits);
    private final Feed feed = new Feed(database);

    @BeforeAll
    static void startServer(@TempDir Path folder) {
        server = EmbeddedDatabase.start(folder);
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    @BeforeEach
    void migrate() {
        database.setJdbcUrl(server.createDatabase("store_" + System.nanoTime()));
        database.setUsername(server.username());
        database.setPassword(server.password());
        Flyway.configure()
                .dataSource(database)
                .locations("classpath:db/ledger")
                .load()
                .migrate();
    }

    @AfterEach
    void disconnect() {
        commits.close();
        database.close();
    }

    @Test
    void everyReadEndsAtItsBytesAndAScanStillMissesNothing() {
        sql.update("""
                insert into ledger.event (account, sequence, hash, payload)
                select 'big', n, sha256(n::text::bytea), repeat('x', 400000) from generate_series(1, 7) n""");
        EntryReader reader = new EntryReader(database);

        Slice<FeedItem> first = feed.after(FeedPosition.START, 1_000);
        assertThat(first).returns(1_200_000L, Slice::bytes).returns(true, Slice::full);
        assertThat(feed.after(first.last().place(), 1_000, 1).items())
                .extracting(item -> item.stored().sequence())
                .containsExactly(4L);
        assertThat(reader.after("big", 0, 1_000)).hasSize(3);
        assertThat(reader.at("big", List.of(7L, 99L, 2L, 5L), 500_000).items())
                .extracting(StoredEntry::sequence)
                .containsExactly(7L, 2L);
        assertThat(reader.at("big", List.of(2L, 3L, 4L), 500_000).items())
                .extracting(StoredEntry::sequence)
                .containsExactly(2L, 3L);
        assertThat(reader.at("big", List.of(7L, 8L), 500_000).items())
                .extracting(StoredEntry::sequence)
                .containsExactly(7L);
        assertThat(reader.at("big", List.of(2L, 6L, 4L), 500_000).items())
                .extracting(StoredEntry::sequence)
                .containsExactly(2L, 6L);

        List<Integer> pages = new ArrayList<>();
        reader.forEachPage("big", 0, 7, page -> pages.add(page.size()));
        new StoreScan(database).byAccount(Map.of("big", 0L), page -> pages.add(page.size()));
        new StoreScan(database).byPosition("a", "z", page -> pages.add(page.size()));
        assertThat(pages).containsExactly(3, 3, 1, 3, 3, 1, 3, 3, 1);
    }

    @Test
    void anAccountThatMovedIsSkippedAndTheOthersAreStored() {
        Entry first = append(null, "moved");

        Set<String> skipped =
                appender.append(Instant.now(), List.of(next(null, "moved", false), next(null, "other", false)));

        assertThat(skipped).containsExactly("moved");
        assertThat(feed.after(FeedPosition.START, 9).items())
                .map(item -> item.stored().entry())
                .containsExactly(first, SampleEntries.after(null, "other", EVENT));
    }

    @Test
    void aLoginThatHoldsAdvisoryLocksStopsNeitherAppendsNorTheSweep() throws Exception {
        try (Connection other = database.getConnection();
                Statement statement = other.createStatement()) {
            statement.execute(
                    "select pg_advisory_lock(7153928461), pg_advisory_lock(hashtext('credit-ledger parked events'))");
            sql.setQueryTimeout(30);
            sql.update("""
                insert into ledger.parked_event (account, operation_id, source, event_id, outcome, actor, key_digest, operation_digest)
                values ('acme', 'job', 'test', '1', 'succeeded', 'test', '', '')""");
            sql.execute("select ledger.sweep_parked_events()");

            assertThat(sql.queryForList("select state from ledger.parked_event", String.class))
                    .containsExactly("waiting");
            assertThat(feed.completeThrough(feed.end())).isPresent();
            assertThat(append(null, "acme").sequence()).isEqualTo(1);
        }
    }

    @Test
    void aDecisionThatWaitedTooLongIsNotStored() {
        assertThat(appender.append(Instant.now().minusSeconds(6), List.of(next(null, "acme", false))))
                .containsExactly("acme");
        assertThat(feed.end()).isEqualTo(FeedPosition.START);
    }

    @Test
    void aWriterThatKeepsLosingGoesNextAndThenHandsBack() {
        Appender slow = new Appender(database, commits);
        Entry head = append(null, "acme");
        assertThat(slow.append(Instant.now(), List.of(next(null, "acme", true))))
                .containsExactly("acme");
        sql.update("update ledger.writer_turn set lapses_at = 'infinity'");

        assertThat(appender.append(Instant.now(), List.of(next(head, "acme", false))))
                .containsExactly("acme");
        assertThat(slow.append(Instant.now(), List.of(next(head, "acme", true))))
                .isEmpty();
        assertThat(append(SampleEntries.after(head, "acme", EVENT), "acme").sequence())
                .isEqualTo(3);
    }

    @Test
    void theTurnOfAWriterThatDiedLapses() {
        sql.update("insert into ledger.writer_turn values ('acme', gen_random_uuid(), now())");

        assertThat(append(null, "acme").sequence()).isEqualTo(1);
    }

    @Test
    void aReaderOfTheFeedMissesNothingThatEightWritersCommit() throws Exception {
        ExecutorService writers = Executors.newFixedThreadPool(8);
        List<Future<?>> writing = IntStream.range(0, 8)
                .<Future<?>>mapToObj(writer -> writers.submit(() -> {
                    Entry last = null;
                    for (int i = 0; i < 100; i++) {
                        last = append(last, "writer-" + writer);
                    }
                }))
                .toList();
        writers.shutdown();

        int seen = 0;
        FeedPosition place = FeedPosition.START;
        for (boolean last = false; !last; ) {
            last = writers.isTerminated();
            for (FeedItem item : feed.after(place, 10_000).items()) {
                place = item.place();
                seen++;
            }
        }
        for (Future<?> writer : writing) {
            writer.get();
        }
        assertThat(seen).isEqualTo(800);
    }

    @Test
    void aPlaceInAnotherHistoryIsRefused() {
        append(null, "acme");

        assertThat(feed.after(feed.end(), 9).items()).isEmpty();
        assertThatThrownBy(() -> feed.after(new FeedPosition(1, "f".repeat(64)), 9))
                .isInstanceOf(Feed.Diverged.class);
        assertThatThrownBy(() -> feed.after(new FeedPosition(2, feed.end().hash()), 9))
                .isInstanceOf(Feed.Diverged.class);
    }

    @Test
    void historyCannotBeChanged() {
        append(null, "acme");

        for (String change :
                List.of("update ledger.event set payload = ''", "delete from ledger.event", "truncate ledger.event")) {
            assertThatThrownBy(() -> sql.execute(change)).rootCause().hasMessageContaining("append-only");
        }
    }

    @Test
    void anAppendIsFlushedEvenWhereTheDatabaseDefaultsToLosingCommits() throws Exception {
        sql.execute("""
        create table seen (setting text);
        create function note() returns trigger language plpgsql
          as 'begin insert into seen values (current_setting(''synchronous_commit'')); return null; end';
        create trigger note after insert on ledger.event execute function note()""");
        try (Connection connection = database.getConnection()) {
            DataSource careless = new SingleConnectionDataSource(connection, true);
            new JdbcTemplate(careless).execute("set synchronous_commit = off");
            new Appender(careless, commits).append(Instant.now(), List.of(next(null, "acme", false)));
        }
        assertThat(sql.queryForList("select setting from seen", String.class)).containsExactly("on");
    }

    @Test
    void anotherProcessIsNotifiedOfACommit() throws Exception {
        try (Connection other = database.getConnection();
                Statement statement = other.createStatement()) {
            statement.execute("listen ledger_commit");
            append(null, "acme");

            assertThat(other.unwrap(PGConnection.class).getNotifications(60_000))
                    .isNotEmpty();
        }
    }

    @Test
    void plansMadeOnATinyTableStillReadOnlyWhatTheyNeed() throws Exception {
        sql.execute("alter table ledger.event set (autovacuum_enabled = off)");
        Entry last = append(null, "acme");
        sql.execute("analyze ledger.event");
        try (Connection connection = database.getConnection()) {
            DataSource session = new SingleConnectionDataSource(connection, true);
            for (int i = 0; i < 12; i++) {
                last = useEveryPlan(session, last);
            }
            sql.execute("""
            insert into ledger.event (account, sequence, hash, key_digest, operation_digest, payload)
            select 'acme', -n, '', int8send(n), (select operation_digest from ledger.event limit 1), ''
            from generate_series(1, 20000) n""");

            long before = rowsRead(session);
            useEveryPlan(session, last);
            assertThat(rowsRead(session) - before).isBetween(3L, 50L);
        }
    }

    private Entry useEveryPlan(DataSource session, Entry last) {
        EntryReader reader = new EntryReader(session);
        reader.lookUp(List.of(
                Probe.head("acme"),
                new Probe(Probe.Kind.KEY, "acme", "new"),
                Probe.operation("acme", "job-1"),
                Probe.operation("acme", "new"),
                Probe.grant("acme", "new"),
                Probe.approval("acme", "job-1", "new")));
        reader.after("acme", 0, 1);
        new Feed(session).after(FeedPosition.START, 1);
        assertThat(new Appender(session, commits).append(Instant.now(), List.of(next(last, "acme", false))))
                .isEmpty();
        return SampleEntries.after(last, "acme", EVENT);
    }

    private static long rowsRead(DataSource session) {
        JdbcTemplate own = new JdbcTemplate(session);
        own.execute("select pg_stat_force_next_flush()");
        return own.queryForObject("""
            select seq_tup_read + (select sum(idx_tup_read) from pg_stat_user_indexes i where i.relid = t.relid)
            from pg_stat_user_tables t where relname = 'event'""", Long.class);
    }

    private Entry append(Entry last, String account) {
        assertThat(appender.append(Instant.now(), List.of(next(last, account, false))))
                .isEmpty();
        return SampleEntries.after(last, account, EVENT);
    }

    private static AccountAppend next(Entry last, String account, boolean contended) {
        NewEntry entry = NewEntry.of(SampleEntries.after(last, account, EVENT));
        return new AccountAppend(
                account, last == null ? EntryHash.START : last.hash(), List.of(entry), null, false, contended);
    }
}
