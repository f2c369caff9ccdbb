package creditledger.query.overview;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;

/**
 * The recent activity of all accounts.
 *
 * @param steps oldest first, with none left out. The first starts at {@code from}
 */
record Overview(
        Instant from,
        Instant to,

        long stepSeconds,
        Activity total,
        List<OverviewStep> steps,
        List<AccountActivity> topSpenders,
        List<AccountActivity> mostDeclined) {

    record OverviewStep(Instant start, Activity activity) {}

    record AccountActivity(String account, Activity activity) {}

    /**
     * What some entries add up to. The sums span accounts, so they can pass any one amount's limit.
     *
     * @param captured captured or charged, or at a home, reported as spent by a region
     */
    record Activity(long entries, long declines, BigInteger granted, BigInteger captured, BigInteger refunded) {
        static final Activity NONE = new Activity(0, 0, BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO);

        static Activity read(ResultSet row) throws SQLException {
            return new Activity(
                    row.getLong("entries"),
                    row.getLong("declines"),
                    row.getBigDecimal("granted").toBigIntegerExact(),
                    row.getBigDecimal("captured").toBigIntegerExact(),
                    row.getBigDecimal("refunded").toBigIntegerExact());
        }

        Activity plus(Activity other) {
            return new Activity(
                    entries + other.entries,
                    declines + other.declines,
                    granted.add(other.granted),
                    captured.add(other.captured),
                    refunded.add(other.refunded));
        }
    }
}
