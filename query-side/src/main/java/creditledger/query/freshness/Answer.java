package creditledger.query.freshness;

import jakarta.servlet.http.HttpServletResponse;

/**
 * What a read found.
 *
 * @param lagMillis how old it may be: 0 if it includes everything acknowledged before the read began
 */
public record Answer<T>(T value, long lagMillis) {
    public static final String LAG_HEADER = "Ledger-Lag-Ms";

    public static <T> Answer<T> fresh(T value) {
        return new Answer<>(value, 0);
    }

    /** The value, once the response has been told its age. */
    public T dated(HttpServletResponse response) {
        response.setHeader(LAG_HEADER, Long.toString(lagMillis));
        return value;
    }
}
