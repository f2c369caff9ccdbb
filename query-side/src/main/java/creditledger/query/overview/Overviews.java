package creditledger.query.overview;

import creditledger.query.overview.Overview.AccountActivity;
import creditledger.query.overview.Overview.Activity;
import creditledger.query.overview.Overview.OverviewStep;
import creditledger.query.table.QueryDatabase;
import creditledger.query.usage.Selection;
import creditledger.query.usage.Span;
import creditledger.query.usage.UsageSums;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Adds up a period that ends now, from the rollups of usage. */
@Component
final class Overviews {
    private static final int RANKED = 10;
    private static final int MOST_STEPS = 60;
    private static final List<Duration> STEPS = Stream.of("PT1M", "PT5M", "PT15M", "PT1H", "PT6H", "P1D")
            .map(Duration::parse)
            .toList();

    /** No rollup counts an account's entries, because its sequences do. */
    private static final String LEADERS = """
            with sums as materialized (select group0, declines, granted, captured, refunded from (%s) s)
            select *, last_before(group0, :past) - last_before(group0, :from) as entries
            from ((select * from sums order by captured desc, group0 limit :ranked)
                  union (select * from sums order by declines desc, group0 limit :ranked)) leader""";

    private final QueryDatabase tables;

    Overviews(QueryDatabase tables) {
        this.tables = tables;
    }

    Overview ofLast(Duration length, Instant now) {
        Instant to = now.truncatedTo(ChronoUnit.MILLIS);
        Span period = new Span(0, to.minus(length), to.plusMillis(1));
        Duration step = STEPS.stream()
                .filter(each -> each.multipliedBy(MOST_STEPS).compareTo(length) >= 0)
                .findFirst()
                .orElseThrow();
        List<OverviewStep> steps = steps(
                Stream.iterate(period.from(), to::isAfter, start -> start.plus(step))
                        .toList(),
                period.to());
        List<AccountActivity> leaders = leaders(period);
        return new Overview(
                period.from(),
                to,
                step.toSeconds(),
                steps.stream().map(OverviewStep::activity).reduce(Activity.NONE, Activity::plus),
                steps,
                ranked(leaders, Activity::captured),
                ranked(leaders, activity -> BigInteger.valueOf(activity.declines())));
    }

    private List<OverviewStep> steps(List<Instant> starts, Instant end) {
        List<Span> spans = IntStream.range(0, starts.size())
                .mapToObj(i -> new Span(i, starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : end))
                .toList();
        Map<Integer, Activity> sums = new HashMap<>();
        new UsageSums(tables, new Selection(null, Map.of(), List.of()))
                .select("%s", spans)
                .query(row -> {
                    sums.put(row.getInt("period"), Activity.read(row));
                });
        return spans.stream()
                .map(span -> new OverviewStep(span.from(), sums.getOrDefault(span.period(), Activity.NONE)))
                .toList();
    }

    private List<AccountActivity> leaders(Span period) {
        return new UsageSums(tables, new Selection(null, Map.of(), List.of(Selection.ACCOUNT)))
                .select(LEADERS, List.of(period))
                .param("from", period.from().atOffset(ZoneOffset.UTC))
                .param("past", period.to().atOffset(ZoneOffset.UTC))
                .param("ranked", RANKED)
                .query((row, number) -> new AccountActivity(row.getString("group0"), Activity.read(row)))
                .list();
    }

    private static List<AccountActivity> ranked(List<AccountActivity> leaders, Function<Activity, BigInteger> figure) {
        Function<AccountActivity, BigInteger> score = figure.compose(AccountActivity::activity);
        return leaders.stream()
                .filter(leader -> score.apply(leader).signum() > 0)
                .sorted(Comparator.comparing(score).reversed().thenComparing(AccountActivity::account))
                .limit(RANKED)
                .toList();
    }
}
