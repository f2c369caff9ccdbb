package creditledger.query.usage;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A stretch of time whose entries add to a period's sums, or are taken from them.
 *
 * @param period the number that the sums are grouped by
 * @param sign 1 or -1
 * @param to exclusive
 */
public record Span(int period, int sign, Instant from, Instant to) {
    public Span(int period, Instant from, Instant to) {
        this(period, 1, from, to);
    }

    /** Spans that a rollup can answer, and the ragged edges that make them exact. */
    record Split(List<Span> aligned, List<Span> edges) {}

    /**
     * Moves each span's ends to multiples of so many seconds, in whichever direction leaves the shorter edge.
     *
     * @param occupied no entry is outside it, so an edge there costs nothing
     */
    static Split split(List<Span> spans, int seconds, Span occupied) {
        Split split = new Split(new ArrayList<>(), new ArrayList<>());
        for (Span span : spans) {
            Instant from = occupied.round(span.from, seconds);
            Instant to = occupied.round(span.to, seconds);
            if (from.equals(to)) {
                split.edges().add(span);
            } else {
                split.aligned().add(span.between(from, to));
                split.edges().add(span.between(span.from, from));
                split.edges().add(span.between(to, span.to));
            }
        }
        split.edges().removeIf(edge -> occupied.overlap(edge.from, edge.to) == 0);
        return split;
    }

    static Instant floor(Instant time, int seconds) {
        return Instant.ofEpochSecond(Math.floorDiv(time.getEpochSecond(), seconds) * seconds);
    }

    /** Its part in each UTC day. */
    Stream<Span> byDay() {
        return Stream.iterate(from.truncatedTo(ChronoUnit.DAYS), to::isAfter, day -> day.plus(1, ChronoUnit.DAYS))
                .map(day -> within(day, day.plus(1, ChronoUnit.DAYS)));
    }

    /** Its part between two times, which may be empty. */
    Span within(Instant start, Instant end) {
        Instant first = from.isAfter(start) ? from : start;
        Instant last = to.isBefore(end) ? to : end;
        return new Span(period, sign, first, last.isAfter(first) ? last : first);
    }

    Span negated() {
        return new Span(period, -sign, from, to);
    }

    /** Going back in time counts against this span. */
    private Span between(Instant start, Instant end) {
        return end.isBefore(start) ? new Span(period, -sign, end, start) : new Span(period, sign, start, end);
    }

    private Instant round(Instant time, int seconds) {
        Instant down = floor(time, seconds);
        Instant up = down.plusSeconds(seconds);
        return overlap(down, time) <= overlap(time, up) ? down : up;
    }

    private long overlap(Instant start, Instant end) {
        Span shared = within(start, end);
        return Duration.between(shared.from, shared.to).toNanos();
    }
}
