package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.refusal.LimitReached;
import creditledger.api.refusal.Refusal;
import creditledger.api.region.Budget;
import creditledger.api.value.Allocation;
import creditledger.api.value.Allowance;
import creditledger.api.value.Balance;
import creditledger.api.value.Balance.Bucket;
import creditledger.api.value.FindingKind;
import creditledger.api.value.Grant;
import creditledger.api.value.Ids;
import creditledger.api.value.Labels;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.Posting;
import creditledger.api.value.SpendingLimit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Something that happened to an account. Its postings say how credits moved; the rest is derived from them. */
public sealed interface AccountEvent
        permits GrantEvent,
                OperationEvent,
                BudgetEvent,
                AllowanceEvent,
                AccountEvent.LimitChanged,
                AccountEvent.CommandDeclined,
                AccountEvent.DriftRepaired,
                AccountEvent.DebtRepaid,
                AccountEvent.FreezeChanged,
                AccountEvent.CreditLimitSet {
    EntryType type();

    /** The operation or grant that the event is about. */
    String operationId();

    default List<Posting> postings() {
        return List.of();
    }

    /** The operation after the event, if it changed one. */
    default @Nullable Operation operation() {
        return null;
    }

    /** The grant after the event, if it made, corrected or ended one. */
    default @Nullable Grant grant() {
        return null;
    }

    /** All the grants that the event made, corrected or ended. Only a refund or an allowance makes several. */
    default List<Grant> grants() {
        Grant grant = grant();
        return grant == null ? List.of() : List.of(grant);
    }

    /** The allowance after the event, if it started, changed or ended one. */
    default @Nullable Allowance allowance() {
        return null;
    }

    /** The labels of the operation that the event is about. */
    default Map<String, String> labels() {
        Operation operation = operation();
        return operation == null ? Map.of() : operation.labels();
    }

    /** The grants that had been used up and have credits again. */
    default List<Grant> restoredGrants() {
        return List.of();
    }

    /** The home's copy of the budget after the event, if it changed one. */
    default @Nullable Budget budget() {
        return null;
    }

    /** The amount split by grant, one item per grant. Reissued credits count under the grant they arrive in. */
    default List<Allocation> allocations() {
        Map<String, Long> byGrant = new LinkedHashMap<>();
        for (Posting posting : postings()) {
            if (type().isAbout(posting.move())) {
                byGrant.merge(posting.grantId(), signed(posting), Long::sum);
            }
        }
        List<Allocation> allocations = new ArrayList<>(byGrant.size());
        byGrant.forEach((grantId, amount) -> {
            if (amount != 0) {
                allocations.add(new Allocation(grantId, amount));
            }
        });
        return allocations;
    }

    default long amount() {
        return sum(posting -> type().isAbout(posting.move()) ? signed(posting) : 0);
    }

    /** The totals after the event, but for {@code restricted}, which depends on the terms of grants. */
    default Balance balanceAfter(Balance before) {
        return before.after(postings());
    }

    /** The change in {@code available}. */
    default long delta() {
        return sum(Posting::availableChange);
    }

    /** Credits that came back to a grant that had ended, and so were lost. */
    default long forfeited() {
        return sum(posting -> {
            boolean lost = posting.move() == Move.EXPIRE || posting.move() == Move.REVOKE;
            return lost && !type().isAbout(posting.move()) ? posting.amount() : 0;
        });
    }

    private long sum(ToLongFunction<Posting> part) {
        long sum = 0;
        for (Posting posting : postings()) {
            sum += part.applyAsLong(posting);
        }
        return sum;
    }

    private static long signed(Posting posting) {
        return posting.move().to() == Bucket.REISSUING ? -posting.amount() : posting.amount();
    }

    /**
     * A command was refused for good, and moved nothing.
     *
     * @param amount what it asked for, or 0
     * @param drawable what it could have drawn, if it asked for more and that is not what was available
     * @param limit the spending limit that stopped it, if one did
     */
    @JsonTypeName("declined")
    record CommandDeclined(
            Refusal code,
            String operationId,
            long amount,
            @Nullable Long drawable,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            Map<String, String> labels,

            @Nullable LimitReached limit)
            implements AccountEvent {

        public CommandDeclined {
            labels = Labels.sorted(labels);
        }

        public CommandDeclined(Refusal code, String operationId, long amount) {
            this(code, operationId, amount, null, Map.of(), null);
        }

        @Override
        public EntryType type() {
            return EntryType.DECLINED;
        }
    }

    /** A reconciliation, whose id is the {@code operationId}, repaired query rows, a snapshot or a wake-up. */
    @JsonTypeName("repaired")
    record DriftRepaired(String operationId, FindingKind finding) implements AccountEvent {
        @Override
        public EntryType type() {
            return EntryType.REPAIRED;
        }
    }

    /** Available credits paid for debt. */
    @JsonTypeName("debt_repaid")
    record DebtRepaid(List<Posting> postings) implements AccountEvent {
        @Override
        public EntryType type() {
            return EntryType.DEBT_REPAID;
        }

        @Override
        public String operationId() {
            return Ids.DEBT;
        }
    }

    @JsonTypeName("freeze_changed")
    record FreezeChanged(boolean frozen) implements AccountEvent {
        @Override
        public EntryType type() {
            return frozen ? EntryType.FROZEN : EntryType.UNFROZEN;
        }

        @Override
        public String operationId() {
            return Ids.ACCOUNT_TERMS;
        }

        @Override
        public Balance balanceAfter(Balance before) {
            return before.withFrozen(frozen);
        }
    }

    /** The account may now owe up to {@code amount}. */
    @JsonTypeName("credit_limit_set")
    record CreditLimitSet(long amount) implements AccountEvent {
        @Override
        public EntryType type() {
            return EntryType.CREDIT_LIMIT_SET;
        }

        @Override
        public String operationId() {
            return Ids.ACCOUNT_TERMS;
        }

        @Override
        public Balance balanceAfter(Balance before) {
            return before.withCreditLimit(amount);
        }
    }

    /** A spending limit was set or, if {@code removed}, is gone. */
    @JsonTypeName("limit_changed")
    record LimitChanged(SpendingLimit limit, boolean removed) implements AccountEvent {

        @Override
        public EntryType type() {
            return removed ? EntryType.LIMIT_REMOVED : EntryType.LIMIT_SET;
        }

        @Override
        public String operationId() {
            return limit.id();
        }

        @Override
        public long amount() {
            return removed ? 0 : limit.amount();
        }
    }
}
