package creditledger.query.overview;

import creditledger.query.overview.Overview.AccountActivity;
import creditledger.query.overview.Overview.Activity;
import creditledger.query.overview.Overview.OverviewStep;
import creditledger.query.table.Progress;
import creditledger.query.table.QueryDatabase;
import creditledger.store.Feed;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Adds up the latest entries when asked, so that the projection has no totals to keep. */
@Component
final class Overviews {
    private static final int RANKED = 10;

    /** The index on the time is a BRIN, which only a bitmap scan can use. */
    private static final String PLANS =
            "set local enable_bitmapscan = on; set local enable_indexscan = off; set local work_mem = '32MB'";

    private static final String SUMS = """
            with sums as materialized (
              select start, account, count(*) as entries, count(*) filter (where type = 'declined') as declines,
                     coalesce(sum(amount) filter (where type = 'granted'), 0) as granted,
                     coalesce(sum(amount) filter (where type in ('captured', 'charged')), 0) as captured,
                     coalesce(sum(amount) filter (where type = 'refunded'), 0) as refunded
              from (select date_bin(make_interval(secs => :step), recorded_at, :from) as start, account, type, amount
                    from projection.ledger_entry where recorded_at >= :from and recorded_at <= :to) e
              group by grouping sets (start, account))
            select * from sums where start is not null
            union (select * from sums where start is null order by captured desc, account limit :ranked)
            union (select * from sums where start is null order by declines desc, account limit :ranked)
            """;

    private final QueryDatabase tables;
    private final Feed feed;

    private record Sums(Map<Instant, Activity> byStep, List<AccountActivity> leaders) {}

    Overviews(QueryDatabase tables, Feed feed) {
        this.tables = tables;
        this.feed = feed;
    }

    /** It covers less than the length if that would take more than about {@code mostEntries}. */
    Overview ofLast(Duration length, int mostEntries, Instant now) {
        Instant wanted = now.minus(length);
        Optional<Instant> limit = feed.timeAt(Progress.of(tables).place().position() - mostEntries)
                .filter(wanted::isBefore);
        Window window = Window.after(limit.orElse(wanted), now);
        Sums sums = addUp(window);
        return new Overview(
                window.from(),
                now,
                limit.isPresent(),
                window.step().toSeconds(),
                sums.byStep().values().stream().reduce(Activity.NONE, Activity::plus),
                window.starts()
                        .map(start -> new OverviewStep(start, sums.byStep().getOrDefault(start, Activity.NONE)))
                        .toList(),
                ranked(sums.leaders(), Activity::captured),
                ranked(sums.leaders(), activity -> BigInteger.valueOf(activity.declines())));
    }

    private Sums addUp(Window window) {
        Sums sums = new Sums(new HashMap<>(), new ArrayList<>());
        tables.sql().execute(PLANS);
        JdbcClient.create(tables.sql())
                .sql(SUMS)
                .param("from", window.from().atOffset(ZoneOffset.UTC))
                .param("to", window.to().atOffset(ZoneOffset.UTC))
                .param("step", window.step().toSeconds())
                .param("ranked", RANKED)
                .query(row -> {
                    String account = row.getString("account");
                    if (account == null) {
                        sums.byStep().put(row.getTimestamp("start").toInstant(), Activity.read(row));
                    } else {
                        sums.leaders().add(new AccountActivity(account, Activity.read(row)));
                    }
                });
        return sums;
    }

    private static List<AccountActivity> ranked(List<AccountActivity> leaders, Function<Activity, BigInteger> figure) {
        Function<AccountActivity, BigInteger> score = figure.compose(AccountActivity::activity);
        return leaders.stream()
                .filter(leader -> score.apply(leader).signum() > 0)
                .sorted(Comparator.comparing(score).reversed().thenComparing(AccountActivity::account))
                .limit(RANKED)
                .toList();
    }

    /** A period that ends now, cut into steps that begin at round times in UTC. The last step is still under way. */
    private record Window(Instant from, Instant to, Duration step) {
        private static final int MOST_STEPS = 60;
        private static final List<Duration> STEPS = Stream.of(
                        "PT1S", "PT10S", "PT1M", "PT5M", "PT15M", "PT1H", "PT6H", "P1D")
                .map(Duration::parse)
                .toList();

        /** It starts at the first round time after {@code earliest}, so that no step is cut short at its start. */
        static Window after(Instant earliest, Instant now) {
            Duration length = Duration.between(earliest, now);
            Duration step = STEPS.stream()
                    .filter(each -> each.multipliedBy(MOST_STEPS).compareTo(length) >= 0)
                    .findFirst()
                    .orElse(Duration.ofDays(1));
            long seconds = step.toSeconds();
            return new Window(Instant.ofEpochSecond((earliest.getEpochSecond() / seconds + 1) * seconds), now, step);
        }

        Stream<Instant> starts() {
            return Stream.iterate(from, start -> !start.isAfter(to), start -> start.plus(step));
        }
    }
}
