package creditledger.command.account.state;

import creditledger.api.value.NextExpiry;
import creditledger.command.account.state.LiveAllowances.AllowanceChange;
import creditledger.command.account.state.LiveGrants.GrantChange;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How many free credits are due to expire at each time. Those that would carry over are left out. */
final class Expiries {
    private final NavigableMap<Instant, Long> credits = new TreeMap<>();

    /** What the next expiry will be once these changes are applied. */
    @Nullable
    NextExpiry nextAfter(List<GrantChange> grants, List<AllowanceChange> allowances) {
        NavigableMap<Instant, Long> changed = differences(grants, allowances);
        changed.replaceAll((time, change) -> change + credits.getOrDefault(time, 0L));
        // Of the times that do not change, only the first can be next.
        for (var due : credits.entrySet()) {
            if (changed.putIfAbsent(due.getKey(), due.getValue()) == null) {
                break;
            }
        }
        for (var due : changed.entrySet()) {
            if (due.getValue() > 0) {
                return new NextExpiry(due.getKey(), due.getValue());
            }
        }
        return null;
    }

    void apply(List<GrantChange> grants, List<AllowanceChange> allowances) {
        differences(grants, allowances).forEach((time, change) -> add(credits, time, change));
    }

    private static NavigableMap<Instant, Long> differences(List<GrantChange> grants, List<AllowanceChange> allowances) {
        NavigableMap<Instant, Long> differences = new TreeMap<>();
        for (GrantChange grant : grants) {
            add(differences, grant.before().terms().expiresAt(), -grant.before().free());
            add(differences, grant.after().terms().expiresAt(), grant.after().free());
        }
        for (AllowanceChange allowance : allowances) {
            if (allowance.before() != null) {
                add(
                        differences,
                        allowance.before().periodEnd(),
                        allowance.before().wouldCarry());
            }
            if (allowance.after() != null) {
                add(
                        differences,
                        allowance.after().periodEnd(),
                        -allowance.after().wouldCarry());
            }
        }
        return differences;
    }

    private static void add(Map<Instant, Long> sums, @Nullable Instant time, long amount) {
        if (time != null && amount != 0) {
            sums.merge(time, amount, (sum, more) -> sum + more == 0 ? null : sum + more);
        }
    }
}
