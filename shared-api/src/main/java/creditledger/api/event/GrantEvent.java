package creditledger.api.event;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.region.LotId;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event in the life of a grant. */
public sealed interface GrantEvent extends AccountEvent {
    @Override
    Grant grant();

    @Override
    default String operationId() {
        return grant().id();
    }

    /**
     * Credits were bought or given.
     *
     * @param repaid how many went straight to a debt, if any did
     * @param scheduled whether they wait for the grant's start
     */
    @JsonTypeName("granted")
    record CreditsGranted(
            Grant grant,
            @Nullable Long repaid,

            @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
            boolean scheduled)
            implements GrantEvent {

        public CreditsGranted(Grant grant) {
            this(grant, null, false);
        }

        @Override
        public EntryType type() {
            return EntryType.GRANTED;
        }

        @Override
        public List<Posting> postings() {
            Posting granted = new Posting(Move.GRANT, grant.id(), grant.amount());
            if (scheduled) {
                return List.of(granted, new Posting(Move.SCHEDULE, grant.id(), grant.amount()));
            }
            return repaid == null ? List.of(granted) : List.of(granted, new Posting(Move.REPAY, grant.id(), repaid));
        }
    }

    /** A scheduled grant reached its start. */
    @JsonTypeName("grant_started")
    record GrantStarted(Grant grant, List<Posting> postings) implements GrantEvent {

        @Override
        public EntryType type() {
            return EntryType.GRANT_STARTED;
        }
    }

    /**
     * A grant was ended, or corrected by taking some of its free credits.
     *
     * @param claim how many more of its credits are to be taken as they come back, if any
     */
    @JsonTypeName("revoked")
    record GrantRevoked(
            Grant grant,
            List<Posting> postings,
            long shortfall,
            @Nullable Long claim) implements GrantEvent {
        public GrantRevoked(Grant grant, List<Posting> postings, long shortfall) {
            this(grant, postings, shortfall, null);
        }

        @Override
        public EntryType type() {
            return EntryType.REVOKED;
        }
    }

    /** A grant reached its deadline with credits still free, or its allowance ended early. */
    @JsonTypeName("grant_expired")
    record GrantExpired(Grant grant, List<Posting> postings) implements GrantEvent {
        @Override
        public EntryType type() {
            return EntryType.GRANT_EXPIRED;
        }
    }

    /** One lot of a budget arrived in a region, as a grant. */
    @JsonTypeName("budget_received")
    record BudgetReceived(Grant grant, String home) implements GrantEvent {
        @Override
        public EntryType type() {
            return EntryType.BUDGET_RECEIVED;
        }

        @Override
        public List<Posting> postings() {
            return List.of(new Posting(Move.RECEIVE, grant.id(), grant.amount()));
        }

        public String budgetId() {
            return requireNonNull(LotId.of(grant.id())).budgetId();
        }
    }

    /** A region ended one lot and gave up what was free in it. What holds still pin follows when they end. */
    @JsonTypeName("budget_returned")
    record BudgetReturned(Grant grant, List<Posting> postings) implements GrantEvent {
        @Override
        public EntryType type() {
            return EntryType.BUDGET_RETURNED;
        }
    }

    /**
     * A grant's payment was taken back.
     *
     * @param whole whether that was all that was left to take, so that none of the price stays earned
     */
    @JsonTypeName("charged_back")
    record GrantChargedBack(Grant grant, List<Posting> postings, boolean whole) implements GrantEvent {
        @Override
        public EntryType type() {
            return EntryType.CHARGED_BACK;
        }
    }

    /** A grant got another expiry, or none. At an allowance's renewal, the postings say how many credits carry over. */
    @JsonTypeName("grant_extended")
    record GrantExtended(
            Grant grant,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<Posting> postings)
            implements GrantEvent {
        @Override
        public EntryType type() {
            return EntryType.GRANT_EXTENDED;
        }
    }
}
