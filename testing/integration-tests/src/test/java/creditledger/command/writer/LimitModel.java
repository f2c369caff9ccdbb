package creditledger.command.writer;

import creditledger.api.command.SetLimit;
import creditledger.api.refusal.LimitReached;
import creditledger.api.value.LabelFilter;
import creditledger.command.writer.CreditModel.Credit;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.WeekFields;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The part of {@link CreditModel} that knows spending limits. Each remembers every credit that it has counted. */
final class LimitModel {
    /** Every zone's offset is a multiple of this. */
    private static final Duration STEP = Duration.ofMinutes(15);

    private record Count(Object window, String value) {}

    private record Cap(SetLimit terms, Map<Credit, Count> drawn) {
        Count countFor(Map<String, String> labels, Instant now) {
            return new Count(window(now), terms.per() == null ? null : labels.get(terms.per()));
        }

        Object window(Instant time) {
            ZonedDateTime local = time.atZone(ZoneId.of(terms.timeZone()));
            return switch (terms.every()) {
                case HOUR -> local.toOffsetDateTime().truncatedTo(ChronoUnit.HOURS);
                case DAY -> local.toLocalDate();
                case WEEK -> local.toLocalDate().with(WeekFields.ISO.dayOfWeek(), 1);
                case MONTH -> YearMonth.from(local);
            };
        }

        long remaining(Map<String, String> labels, Instant now) {
            return Math.max(
                    0,
                    terms.amount()
                            - drawn.values().stream()
                                    .filter(countFor(labels, now)::equals)
                                    .count());
        }

        Instant reset(Instant now) {
            Instant time = now.truncatedTo(ChronoUnit.HOURS);
            while (!time.isAfter(now) || window(time).equals(window(now))) {
                time = time.plus(STEP);
            }
            return time;
        }
    }

    private final Map<String, Cap> caps = new TreeMap<>();

    static boolean picks(LabelFilter filter, Map<String, String> labels) {
        return filter == null
                || filter.values().keySet().stream()
                        .allMatch(key ->
                                filter.values().get(key).stream().anyMatch(value -> value.equals(labels.get(key))));
    }

    void set(SetLimit terms) {
        Cap before = caps.get(terms.operationId());
        boolean keeps = before != null && allButTheAmount(before.terms).equals(allButTheAmount(terms));
        caps.put(terms.operationId(), new Cap(terms, keeps ? before.drawn : new HashMap<>()));
    }

    private static List<Object> allButTheAmount(SetLimit terms) {
        return Arrays.asList(terms.every(), terms.timeZone(), terms.where(), terms.per());
    }

    boolean remove(String id) {
        return caps.remove(id) != null;
    }

    long remaining(Map<String, String> labels, Instant now) {
        return tightest(labels, now).map(cap -> cap.remaining(labels, now)).orElse(Long.MAX_VALUE);
    }

    LimitReached reached(Map<String, String> labels, Instant now) {
        Cap cap = tightest(labels, now).orElseThrow();
        return new LimitReached(cap.terms.operationId(), cap.remaining(labels, now), cap.reset(now));
    }

    void count(List<Credit> drawn, Map<String, String> labels, Instant now) {
        covering(labels).forEach(cap -> drawn.forEach(credit -> cap.drawn.put(credit, cap.countFor(labels, now))));
    }

    /** If the credit was drawn in an earlier window, this changes a count that no draw will look at. */
    void uncount(Credit credit) {
        caps.values().forEach(cap -> cap.drawn.remove(credit));
    }

    private Optional<Cap> tightest(Map<String, String> labels, Instant now) {
        return covering(labels).min(Comparator.comparingLong(cap -> cap.remaining(labels, now)));
    }

    private Stream<Cap> covering(Map<String, String> labels) {
        return caps.values().stream().filter(cap -> picks(cap.terms.where(), labels));
    }
}
