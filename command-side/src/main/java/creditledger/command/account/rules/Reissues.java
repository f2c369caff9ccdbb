package creditledger.command.account.rules;

import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.LabelFilter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The new grants that a refund makes for credits whose own have expired: one for each restriction. */
final class Reissues {
    private static final Duration LASTS = Duration.ofDays(30);

    private final DecisionContext account;
    private final Map<Optional<LabelFilter>, Grant> byRestriction = new LinkedHashMap<>();

    Reissues(DecisionContext account) {
        this.account = account;
    }

    /** A new grant counts as paid if any of its credits were. */
    void add(Grant expired, long amount) {
        Optional<LabelFilter> restriction = Optional.ofNullable(expired.appliesTo());
        Grant before = byRestriction.get(restriction);
        long sequence = account.nextSequence();
        byRestriction.put(
                restriction,
                new Grant(
                        before == null ? Ids.refundGrant(sequence, byRestriction.size() + 1) : before.id(),
                        sequence,
                        before == null ? amount : before.amount() + amount,
                        Grant.DEFAULT_PRIORITY,
                        before != null && before.category() == Category.PAID ? Category.PAID : expired.category(),
                        false,
                        account.now().plus(LASTS),
                        null,
                        null,
                        expired.appliesTo()));
    }

    Stream<Grant> grants() {
        return byRestriction.values().stream();
    }
}
