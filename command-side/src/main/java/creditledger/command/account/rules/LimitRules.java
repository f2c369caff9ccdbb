package creditledger.command.account.rules;

import creditledger.api.command.RemoveLimit;
import creditledger.api.command.SetLimit;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.AccountEvent.LimitChanged;
import creditledger.api.refusal.LimitReached;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.LimitCount;
import creditledger.api.value.Limits;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import creditledger.api.value.SpendingLimit;
import creditledger.command.account.state.Hold;
import creditledger.command.account.state.LiveLimits.LiveLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spending limits: setting them, what they leave for a draw, and how each entry moves their counts. */
public final class LimitRules {
    private LimitRules() {}

    /** A region spends without asking, so no limit could hold beside a budget. */
    public static Ruling set(DecisionContext account, SetLimit command) {
        if (account.state().hasOpenBudget()) {
            return Ruling.refuse(Refusal.LIMITS_AND_BUDGETS);
        }
        SpendingLimit before = account.state().limits().find(command.operationId());
        if (before == null && account.state().limits().size() >= Limits.SPENDING_LIMITS) {
            return Ruling.refuse(Refusal.LIMIT_EXCEEDED);
        }
        SpendingLimit limit = new SpendingLimit(
                command.operationId(),
                account.nextSequence(),
                command.amount(),
                command.every(),
                command.timeZone(),
                command.where(),
                command.per());

        return Ruling.accept(new LimitChanged(
                before != null && before.countsLike(limit) ? before.withAmount(limit.amount()) : limit, false));
    }

    public static Ruling remove(DecisionContext account, RemoveLimit command) {
        SpendingLimit limit = account.state().limits().find(command.operationId());
        return limit == null ? Ruling.refuse(Refusal.LIMIT_NOT_FOUND) : Ruling.accept(new LimitChanged(limit, true));
    }

    /** The limit that leaves the least for an operation with these labels, if any counts it. */
    static @Nullable LimitReached tightest(DecisionContext account, Map<String, String> labels) {
        LimitReached tightest = null;
        for (LiveLimit limit : account.state().limits().covering(labels)) {
            LimitCount count = limit.countFor(labels, account.now());
            long remaining = Math.max(0, limit.terms().amount() - count.used());
            if (tightest == null || remaining < tightest.remaining()) {
                tightest = new LimitReached(count.limitId(), remaining, count.resetsAt());
            }
        }
        return tightest;
    }

    /** The counts that an event changes, or in which its operation still has a part. */
    public static List<LimitCount> countsAfter(DecisionContext account, AccountEvent event) {
        Operation operation = event.operation();
        List<LiveLimit> limits =
                operation == null ? List.of() : account.state().limits().covering(operation.labels());
        if (operation == null || limits.isEmpty()) {
            return List.of();
        }
        List<LimitCount> earlier = earlierCounts(account, operation);
        List<LimitCount> counts = new ArrayList<>(limits.size());
        for (LiveLimit limit : limits) {
            LimitCount count = limit.countFor(operation.labels(), account.now());
            long part = partIn(count, earlier);
            long change = change(event, part, operation.held());
            if (part != 0 || change != 0) {
                counts.add(count.after(change, part + change));
            }
        }
        return counts;
    }

    private static List<LimitCount> earlierCounts(DecisionContext account, Operation operation) {
        if (operation.sequence() == account.nextSequence()) {
            return List.of();
        }
        Hold hold = account.openHold(operation.id());
        return hold == null ? account.lookup().counts(operation.id()) : hold.counts();
    }

    /** What an operation drew in another window, or before the limit was set, is no part of the count. */
    private static long partIn(LimitCount count, List<LimitCount> earlier) {
        for (LimitCount known : earlier) {
            if (known.limitSequence() == count.limitSequence()
                    && known.resetsAt().equals(count.resetsAt())) {
                return known.byOperation();
            }
        }
        return 0;
    }

    /** The counted credits are an operation's newest: those that it holds, and then those that it captured last. */
    private static long change(AccountEvent event, long part, long held) {
        long drawn = 0;
        long released = 0;
        long refunded = 0;
        for (Posting posting : event.postings()) {
            switch (posting.move()) {
                case HOLD, CHARGE -> drawn += posting.amount();
                case RELEASE -> released += posting.amount();
                case REFUND -> refunded += posting.amount();
                default -> {}
            }
        }
        return drawn - Math.min(released, part) - Math.min(refunded, Math.max(0, part - held));
    }
}
