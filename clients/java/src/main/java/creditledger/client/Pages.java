package creditledger.client;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** All the items of a list. A page is fetched only when it is needed. */
public final class Pages<T> implements Iterable<T> {
    static final String FEED = "/v1/events";

    private static final Duration LONG_POLL = Duration.ofSeconds(25);

    private final Transport transport;
    private final Call call;
    private final Class<T> type;

    public record Page<T>(List<T> data, @Nullable String nextCursor) {}

    Pages(Transport transport, Call call, Class<T> type) {
        this.transport = transport;
        this.call = call;
        this.type = type;
    }

    @Override
    public Iterator<T> iterator() {
        return stream().iterator();
    }

    public Stream<T> stream() {
        return pages().flatMap(page -> page.data().stream());
    }

    /** Only the feed, which always has a next cursor, ends with an empty page. A search can have one in the middle. */
    public Stream<Page<T>> pages() {
        return Stream.iterate(
                        Optional.of(fetch(transport, call.query())),
                        Optional::isPresent,
                        last -> last.filter(page -> !(call.path().equals(FEED)
                                        && page.data().isEmpty()))
                                .map(Page::nextCursor)
                                .map(cursor -> fetch(transport, call.query().and("cursor", cursor))))
                .map(Optional::orElseThrow);
    }

    /** The feed's pages as they come. It outlasts any outage after its first answer. */
    Stream<Page<T>> follow() {
        return Stream.iterate(fetch(transport, call.query()), this::poll)
                .filter(page -> !page.data().isEmpty());
    }

    private Page<T> poll(Page<T> last) {
        long asked = System.nanoTime();
        Transport longPolling = transport
                .withTimeout(transport.timeout().plus(LONG_POLL))
                .withRetryFor(Duration.ofSeconds(Long.MAX_VALUE));
        Page<T> page = fetch(
                longPolling,
                Query.of("cursor", requireNonNull(last.nextCursor())).and("wait", LONG_POLL.toSeconds()));
        if (page.data().isEmpty()) {
            // A node that is stopping answers polls at once, with nothing new.
            Transport.pause(Duration.ofSeconds(1).minus(Transport.since(asked)));
        }
        return page;
    }

    private Page<T> fetch(Transport through, Query query) {
        JsonNode page = through.read(call.with(query), JsonNode.class);
        return new Page<>(
                page.path("data")
                        .valueStream()
                        .map(item -> Transport.JSON.treeToValue(item, type))
                        .toList(),
                page.path("next_cursor").stringValueOpt().orElse(null));
    }
}
