package creditledger.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.refusal.RefusedException;
import java.util.Base64;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One request's place in a list. A cursor holds the sort key of the last item given out, so rows that arrive meanwhile
 * shift nothing, and the list's name, so it cannot be used on another.
 */
public final class Paging {
    public static final String DEFAULT_LIMIT = "100";
    private static final int MAX_LIMIT = 1_000;

    private final String prefix;
    private final String cursor;
    private final int limit;

    public Paging(String list, @Nullable String cursor, int limit) {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw RefusedException.invalid("limit", "must be from 1 to " + MAX_LIMIT);
        }
        this.prefix = list + " ";
        this.cursor = requireNonNullElse(cursor, "");
        this.limit = limit;
    }

    /** The key of the last item of the page before, if there was one. */
    public <K> Optional<K> lastKey(Function<String, K> parse) {
        if (cursor.isEmpty()) {
            return Optional.empty();
        }
        try {
            String text = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
            if (!text.startsWith(prefix)) {
                throw notOurs();
            }
            return Optional.of(parse.apply(text.substring(prefix.length())));
        } catch (IllegalArgumentException | RefusedException | NoSuchElementException e) {
            throw notOurs();
        }
    }

    /** One more than the page holds, which tells whether another page follows. */
    public int rowsToFetch() {
        return limit + 1;
    }

    public <T> Page<T> page(List<T> rows, Function<T, Object> key) {
        if (rows.size() <= limit) {
            return new Page<>(rows, null);
        }
        return new Page<>(rows.subList(0, limit), cursorAfter(key.apply(rows.get(limit - 1))));
    }

    public String cursorAfter(Object key) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString((prefix + key).getBytes(UTF_8));
    }

    private static RefusedException notOurs() {
        return RefusedException.invalid("cursor", "must be a next_cursor of this list, in this order");
    }
}
