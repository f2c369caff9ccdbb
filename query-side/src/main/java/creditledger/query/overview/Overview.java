package creditledger.query.overview;

import java.time.Instant;
import java.util.List;

/**
 * The recent activity of all accounts.
 *
 * @param shortened whether the period is shorter than was asked for, because it would have held too many entries
 * @param steps oldest first, with none left out
 */
record Overview(
        Instant from,
        Instant to,
        boolean shortened,
        long stepSeconds,
        Activity total,
        List<OverviewStep> steps,
        List<AccountActivity> topSpenders,
        List<AccountActivity> mostDeclined) {

    record OverviewStep(Instant start, Activity activity) {}

    record AccountActivity(String account, Activity activity) {}
}
