package creditledger.query.table;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.value.GrantStatus;
import creditledger.api.value.OperationStatus;
import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.balance.Balances;
import creditledger.query.entry.Entries;
import creditledger.query.entry.Entries.Order;
import creditledger.query.entry.EntryFilter;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.grant.Grants;
import creditledger.query.grant.Grants.Cursor;
import creditledger.query.operation.OperationView;
import creditledger.query.operation.Operations;
import creditledger.web.LabelParameters;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Statistics and plans are made while the tables are tiny. Reads must still touch few rows once they have grown. */
class IndexRangeTest {
    private static final int EACH = 4_000;
    private static final int ROWS = 5;
    private static final long MIDDLE = 2L * EACH;
    private static final QueryNode NODE = new QueryNode(Postgres.migrated("ledger"), Postgres.migrated("query"));
    private static final QueryDatabase TABLES = NODE.get(QueryDatabase.class);

    @BeforeAll
    static void growAfterPlanning() {
        History big = new History("big")
                .grant("revoked", 1, null)
                .revoke("revoked", 1)
                .schedule("later", 1)
                .grant("pay", 1_000_000, null);
        NODE.append(big.reserve("first", "pay", 1).release("first", "pay").reserve("open", "pay", 1));
        NODE.awaitCaughtUp();
        TABLES.sql().execute("analyze");
        IntStream.range(0, 12)
                .forEach(round -> reads().values().forEach(read -> TABLES.read(QueryNode.PATIENCE, read)));
        for (int i = 0; i < EACH; i++) {
            big.reserve("job-" + i, "pay", 1).capture("job-" + i, "pay");
            big.grant("old-" + i, 1, History.START).grant("new-" + i, 1, History.FAR);
        }
        NODE.append(big);
        History team = new History("team").grant("pay", 1_000_000, null);
        for (int i = 0; i < 17_000; i++) {
            team.charge("job-" + i, "pay", 1, Map.of("model", i % 2_000 == 0 ? "rare" : "usual", "team", "one"));
        }
        NODE.append(team);
        History reused =
                new History("reused").withoutKeys().grant("pay", 9, null).grant("job", 1, null);
        IntStream.range(0, 600).forEach(i -> reused.reserve("job", "pay", 1).release("job", "pay"));
        NODE.append(reused.charge("job", "pay", 1, Map.of()));
        NODE.awaitCaughtUp();
    }

    @AfterAll
    static void stop() {
        NODE.close();
    }

    static Set<String> names() {
        return reads().keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aReadTouchesLittleMoreThanItsPage(String name) {
        long touched = TABLES.read(QueryNode.PATIENCE, () -> {
            long before = rowsTouched();
            assertThat(reads().get(name).get()).isNotEmpty();
            return rowsTouched() - before;
        });

        // A read by type or status goes on to the end of a block of 64 sequences.
        assertThat(touched).isBetween(1L, 150L);
    }

    @ParameterizedTest
    @CsvSource({"ASC, 125, 1", "DESC, 130, -1"})
    void aPageOfOneTypeOrStatusGoesOnFromOneBlockOfItsIndexToTheNext(Order order, long last, int step) {
        EntryFilter charges = EntryFilter.parse("team", "charged", null, null, null);
        List<Long> next =
                LongStream.rangeClosed(1, ROWS).mapToObj(n -> last + n * step).toList();

        assertThat(TABLES.read(
                        QueryNode.PATIENCE,
                        () -> NODE.get(Entries.class).select(charges, order, Optional.of(last), ROWS)))
                .map(Mark::number)
                .isEqualTo(next);
        assertThat(TABLES.read(
                        QueryNode.PATIENCE,
                        () -> NODE.get(Operations.class)
                                .list("team", null, LabelParameters.NONE, order, Optional.of(last), ROWS)))
                .map(OperationView::sequence)
                .isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource({"ASC, 14002, 16002", "DESC, 16002, 14002"})
    void aRareLabelIsFoundInOrderWithoutReadingTheOtherEntries(Order order, long first, long second) {
        EntryFilter filter = EntryFilter.parse("team", "charged", null, History.timeOf(13_000), null)
                .with(new LabelParameters(Map.of("model", "rare", "team", "one")));

        long touched = TABLES.read(QueryNode.PATIENCE, () -> {
            long before = rowsTouched();
            assertThat(NODE.get(Entries.class).select(filter, order, Optional.empty(), ROWS))
                    .map(Mark::number)
                    .containsExactly(first, second);
            assertThat(NODE.get(Operations.class)
                            .list(
                                    "team",
                                    null,
                                    new LabelParameters(filter.labels()),
                                    Order.DESC,
                                    Optional.of(3_000L),
                                    ROWS))
                    .map(OperationView::operationId)
                    .containsExactly("job-2000", "job-0");
            return rowsTouched() - before;
        });

        assertThat(touched).isBetween(1L, 100L);
    }

    @ParameterizedTest
    @CsvSource({"ASC, 16381, 1", "DESC, 16387, -1"})
    void aPageOfACommonLabelGoesOnFromOneBlockOfItsIndexToTheNext(Order order, long last, int step) {
        EntryFilter filter =
                EntryFilter.parse("team", null, null, null, null).with(new LabelParameters(Map.of("model", "usual")));

        assertThat(TABLES.read(
                        QueryNode.PATIENCE,
                        () -> NODE.get(Entries.class).select(filter, order, Optional.of(last), ROWS)))
                .map(Mark::number)
                .isEqualTo(LongStream.rangeClosed(1, ROWS)
                        .mapToObj(n -> last + n * step)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "ASC,, 2 3 4 5 6",
        "DESC,, 1203 1202 1201 1200 1199",
        "DESC, 'granted,charged', 1203 2",
        "ASC, 'granted,charged', 2 1203"
    })
    void anIdsEntriesComeInOrderFromBothIndexes(Order order, String types, String sequences) {
        EntryFilter wanted = EntryFilter.parse("reused", types, "job", null, null);

        assertThat(TABLES.read(
                        QueryNode.PATIENCE,
                        () -> NODE.get(Entries.class).select(wanted, order, Optional.empty(), ROWS)))
                .map(mark -> Long.toString(mark.number()))
                .containsExactly(sequences.split(" "));
    }

    private static Map<String, Supplier<List<?>>> reads() {
        Map<String, Supplier<List<?>>> reads = new TreeMap<>();
        reads.put("newest entries", () -> entries(null, null, null, null, Order.DESC));
        reads.put("a rare type", () -> entries("released,revoked", null, null, null, Order.DESC));
        reads.put("a common type", () -> entries("captured", null, null, null, Order.ASC));
        reads.put("an old operation", () -> entries(null, "first", null, null, Order.DESC));
        reads.put("from a time", () -> entries(null, null, History.timeOf(MIDDLE), null, Order.ASC));
        reads.put("a type to a time", () -> entries("granted", null, null, History.timeOf(MIDDLE), Order.DESC));
        reads.put("balance at", () -> List.of(NODE.get(Balances.class).at("big", History.timeOf(MIDDLE))));
        reads.put("accounts", () -> NODE.get(Balances.class).list("b", "", ROWS));
        for (Order order : Order.values()) {
            reads.put(
                    "operations " + order.code(),
                    () -> NODE.get(Operations.class)
                            .list("big", null, LabelParameters.NONE, order, Optional.of((long) MIDDLE), ROWS));
            reads.put(
                    "held operations " + order.code(),
                    () -> NODE.get(Operations.class)
                            .list("big", OperationStatus.HELD, LabelParameters.NONE, order, Optional.empty(), ROWS));
        }
        reads.put("grants", () -> grants(null, new Cursor(History.FAR.toString(), MIDDLE, "")));
        for (GrantStatus status : GrantStatus.values()) {
            reads.put(status.code() + " grants", () -> grants(status, Cursor.TOP));
        }
        return reads;
    }

    private static List<?> entries(String types, String operation, Instant from, Instant to, Order order) {
        return NODE.get(Entries.class)
                .select(EntryFilter.parse("big", types, operation, from, to), order, Optional.empty(), ROWS);
    }

    private static List<?> grants(GrantStatus status, Cursor last) {
        return NODE.get(Grants.class).list("big", "{}", status, last, ROWS, History.timeOf(1));
    }

    private static long rowsTouched() {
        return TABLES.sql()
                .queryForObject(
                        "select sum(pg_stat_get_xact_tuples_returned(oid)) from pg_class where relnamespace = 'projection'::regnamespace",
                        Long.class);
    }
}
