package creditledger.query.usage;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.query.History;
import creditledger.query.Postgres;
import creditledger.query.QueryNode;
import creditledger.query.projection.AccountRewrite;
import creditledger.query.rebuild.Rebuilds;
import creditledger.query.table.QueryDatabase;
import creditledger.query.table.Row;
import creditledger.reconciliation.audit.Audit;
import creditledger.reconciliation.audit.Audits;
import creditledger.reconciliation.audit.Depth;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares usage with plain sums of a seeded history, around the night on which Europe's clocks went back. */
class UsageTest {
    private static final DataSource STORE = Postgres.migrated("ledger");
    private static final QueryNode NODE = new QueryNode(STORE, Postgres.migrated("query"));
    private static final QueryDatabase TABLES = NODE.get(QueryDatabase.class);
    private static final Instant CHANGE = Instant.parse("2021-10-31T01:00:00Z");
    private static final List<String> ACCOUNTS = List.of("a", "b", "c");
    private static final List<String> MEMBERS = List.of("m_1", "M_2", "a'b\"c\\{,}", "%s :rows", "é ?");
    private static final List<String> ZONES =
            List.of("UTC", "Asia/Kathmandu", "Europe/Berlin", "America/St_Johns", "+05:07:09");
    private static final List<Spent> SPENT = new ArrayList<>();

    private record Spent(String account, Instant at, Map<String, String> labels, long captured, long refunded) {}

    /** Most entries are minutes apart. One burst gives a quarter hour more request ids than the ledger's rollup keeps. */
    @BeforeAll
    static void spend() {
        Random random = new Random(1);
        Map<String, History> histories = ACCOUNTS.stream()
                .collect(toMap(id -> id, id -> new History(id).withoutKeys().grant("pay", 1_000_000, null)));
        Instant time = CHANGE.minus(Duration.ofDays(2));
        for (int n = 0; n < 1_200; n++) {
            time = time.plusMillis(random.nextInt(n / 300 == 1 ? 500 : 900_000));
            time = n % 50 == 49 && n / 300 != 1 ? Span.floor(time, 900).plusSeconds(900) : time;
            String account = pick(ACCOUNTS, random);
            Map<String, String> labels = new HashMap<>(
                    Map.of("member", pick(MEMBERS, random), "model", "v" + random.nextInt(2), "request", "r" + n));
            labels.keySet()
                    .removeAll(Stream.of("member", "model", "request")
                            .filter(key -> random.nextInt(5) == 0)
                            .toList());
            int amount = 1 + random.nextInt(100);
            History history = histories.get(account).at(time).charge("job-" + n, "pay", amount, labels);
            SPENT.add(new Spent(account, time, labels, amount, 0));
            if (random.nextInt(8) == 0) {
                time = time.plusMillis(random.nextInt(300));
                history.at(time)
                        .refund("job-" + n, "pay")
                        .decline("more")
                        .reserve("held-" + n, "pay", 1)
                        .release("held-" + n, "pay");
                SPENT.add(new Spent(account, time, labels, 0, amount));
            }
            if (n % 20 == 19) {
                histories.values().forEach(each -> NODE.append(each.decline("last")));
                NODE.awaitCaughtUp();
            }
        }
    }

    @AfterAll
    static void stop() {
        NODE.close();
    }

    @Test
    void anyPeriodZoneGroupingAndFilterGivesThePlainSumsInPages() {
        Random random = new Random(2);
        IntStream.range(0, 150).forEach(n -> check(randomQuery(random), 20 + random.nextInt(200)));
    }

    @Test
    void pagesOfOneMissAndRepeatNothing() {
        check(query("a", Interval.DAY, "Asia/Kathmandu", "member"), 1);
        check(query(null, Interval.DAY, "UTC"), 1);
        check(query(null, null, "UTC", "account", "model"), 1);
    }

    @Test
    void aRebuildAndAnAccountsRepairLeaveTheSameSums() throws InterruptedException {
        List<String> rows = NODE.column("select u::text from projection.account_usage u order by 1");

        rebuild();
        TABLES.sql().execute("update projection.account_usage set total = total + 1 where account = 'b'");
        assertThat(NODE.get(AccountRewrite.class).rewrite("b")).isTrue();

        assertThat(NODE.column("select u::text from projection.account_usage u order by 1"))
                .isEqualTo(rows);
        check(query(null, Interval.HOUR, "Europe/Berlin", "model"), 1_000);
        check(query(null, Interval.DAY, "UTC", "request"), 1_000);
    }

    @Test
    void anAuditFindsOnlyDamageToTheSumsOfAllAccountsAndOnlyARebuildRepairsIt() throws InterruptedException {
        assertThat(audit()).isEmpty();

        TABLES.sql().execute("update projection.ledger_usage set value = 'v2' where label = 'model' and value = 'v1'");

        assertThat(audit()).containsExactly("all accounts: A replay differs from ledger_usage");
        assertThat(NODE.get(AccountRewrite.class).rewrite(Row.ALL_ACCOUNTS)).isFalse();
        rebuild();
        assertThat(audit()).isEmpty();
    }

    @Test
    void aRequestIdAddsOneRowForEachEntryAndABoundedFewForAllAccounts() {
        long entries = SPENT.stream()
                .filter(spent -> spent.labels().containsKey("request"))
                .count();

        assertThat(NODE.column("select count(*) from projection.account_usage where label = 'request'"))
                .containsExactly(Long.toString(entries));
        assertThat(TABLES.sql()
                        .queryForObject(
                                "select max(n) from (select count(*) as n from projection.ledger_usage where label = 'request' group by start) s",
                                Integer.class))
                .isBetween(LedgerUsageRow.MOST_VALUES, 2 * LedgerUsageRow.MOST_VALUES);
    }

    @Test
    void wholeDaysByOneLabelReadNoEntriesButTheFirstAndTheLast() {
        String read =
                "select pg_stat_get_xact_tuples_returned('ledger_entry_pkey'::regclass) + pg_stat_get_xact_tuples_fetched('ledger_entry'::regclass)";
        long touched = TABLES.read(QueryNode.PATIENCE, () -> {
            long before = TABLES.sql().queryForObject(read, Long.class);
            assertThat(query("a", Interval.DAY, "Asia/Kathmandu", "member").list(TABLES, Optional.empty(), 1_000))
                    .hasSizeGreaterThan(20);
            return TABLES.sql().queryForObject(read, Long.class) - before;
        });

        assertThat(touched).isBetween(1L, 10L);
    }

    @ParameterizedTest
    @CsvSource({
        "Europe/Berlin, 2021-10-31, 25, 25",
        "Europe/Berlin, 2021-03-28, 23, 23",
        "America/Sao_Paulo, 2018-11-04, 23, 23",
        "Australia/Lord_Howe, 2021-04-04, 24.5, 25",
        "Pacific/Chatham, 2021-09-26, 23, 24"
    })
    void aDayOnWhichTheClocksChangeIsCutIntoItsOwnHours(ZoneId zone, LocalDate date, double length, int hours) {
        Instant start = date.atStartOfDay(zone).toInstant();
        Instant end = Interval.DAY.after(start, zone);

        assertThat(Duration.between(start, end).toMinutes() / 60.0).isEqualTo(length);
        assertThat(Stream.iterate(start, end::isAfter, hour -> Interval.HOUR.after(hour, zone)))
                .hasSize(hours)
                .allMatch(hour -> Interval.HOUR
                        .startOf(Interval.HOUR.after(hour, zone).minusMillis(1), zone)
                        .equals(hour));
    }

    private static void rebuild() throws InterruptedException {
        Rebuilds rebuilds = NODE.get(Rebuilds.class);
        rebuilds.awaitEnd(rebuilds.request("tester").id());
    }

    private static List<String> audit() {
        return Audits.run(new Audit(STORE, TABLES), Depth.FULL).found();
    }

    private static UsageQuery query(String account, Interval interval, String zone, String... keys) {
        return new UsageQuery(
                new Selection(account, Map.of(), List.of(keys)),
                Instant.parse("0001-01-01T00:00:00Z"),
                History.FAR,
                interval,
                ZoneId.of(zone));
    }

    private static UsageQuery randomQuery(Random random) {
        List<String> keys = new ArrayList<>(List.of("member", "model", "request", "account", "unused"));
        Collections.shuffle(keys, random);
        Map<String, String> labels = pick(
                List.of(
                        Map.of(),
                        Map.of(),
                        Map.of("member", pick(MEMBERS, random)),
                        Map.of("member", "m_1", "model", "v0")),
                random);
        // An end is an entry's own time or just after it, so that one millisecond decides.
        List<Instant> ends = Stream.generate(
                        () -> pick(SPENT, random).at().plusMillis(pick(List.of(0, 1, 400_000), random)))
                .distinct()
                .limit(2)
                .sorted()
                .toList();
        return new UsageQuery(
                new Selection(
                        random.nextBoolean() ? null : "a",
                        labels,
                        keys.subList(0, pick(List.of(0, 1, 1, 2, 3), random))),
                ends.get(0),
                ends.get(1),
                pick(Arrays.asList(null, Interval.HOUR, Interval.DAY, Interval.MONTH), random),
                ZoneId.of(pick(ZONES, random)));
    }

    private static void check(UsageQuery query, int rows) {
        List<Usage> all = new ArrayList<>();
        for (int page = rows; page == rows; ) {
            Optional<Usage.Cursor> last = all.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Usage.Cursor.parse(all.get(all.size() - 1).cursor()));
            List<Usage> found = TABLES.read(QueryNode.PATIENCE, () -> query.list(TABLES, last, rows));
            all.addAll(found);
            page = found.size();
        }
        assertThat(all).as("%s", query).isEqualTo(expected(query));
    }

    private static List<Usage> expected(UsageQuery query) {
        Selection selection = query.selection();
        Map<String, Usage> sums = new TreeMap<>();
        for (Spent spent : SPENT) {
            if (!spent.at().isBefore(query.from())
                    && spent.at().isBefore(query.to())
                    && (selection.account() == null || selection.account().equals(spent.account()))
                    && spent.labels().entrySet().containsAll(selection.labels().entrySet())) {
                Map<String, String> group = new LinkedHashMap<>();
                selection
                        .groupBy()
                        .forEach(key -> group.put(
                                key,
                                selection.account() == null && key.equals("account")
                                        ? spent.account()
                                        : spent.labels().get(key)));
                Usage one = new Usage(
                        startOf(spent.at(), query),
                        group,
                        BigInteger.valueOf(spent.captured()),
                        BigInteger.valueOf(spent.refunded()));
                sums.merge(
                        one.cursor(),
                        one,
                        (a, b) -> new Usage(
                                a.start(),
                                group,
                                a.captured().add(b.captured()),
                                a.refunded().add(b.refunded())));
            }
        }
        return List.copyOf(sums.values());
    }

    private static Instant startOf(Instant time, UsageQuery query) {
        if (query.interval() == null) {
            return query.from();
        }
        var local = time.atZone(query.zone())
                .truncatedTo(query.interval() == Interval.HOUR ? ChronoUnit.HOURS : ChronoUnit.DAYS);
        return (query.interval() == Interval.MONTH ? local.withDayOfMonth(1) : local).toInstant();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
