package creditledger.api.event;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.value.Approval;
import creditledger.api.value.Grant;
import creditledger.api.value.Operation;
import creditledger.api.value.Outcome;
import creditledger.api.value.Posting;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An event in the life of a reservation or a charge. */
public sealed interface OperationEvent extends AccountEvent {
    @Override
    Operation operation();

    @Override
    default String operationId() {
        return operation().id();
    }

    /** Credits were put on hold for work that is about to start. */
    @JsonTypeName("reserved")
    record CreditsReserved(Operation operation, List<Posting> postings) implements OperationEvent {
        @Override
        public EntryType type() {
            return EntryType.RESERVED;
        }
    }

    /** A hold got more credits, a new deadline or both. */
    @JsonTypeName("extended")
    record ReservationExtended(Operation operation, List<Posting> postings) implements OperationEvent {
        @Override
        public EntryType type() {
            return EntryType.EXTENDED;
        }
    }

    /** Held credits were spent. {@code shortfall} is what was asked for past all that was held and available. */
    @JsonTypeName("captured")
    record CreditsCaptured(
            Operation operation,
            List<Posting> postings,
            long shortfall,

            @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<Grant> restoredGrants)
            implements OperationEvent {
        @Override
        public EntryType type() {
            return EntryType.CAPTURED;
        }
    }

    /** Credits were spent with no hold. A charge that takes what it may has a {@code shortfall}: the rest. */
    @JsonTypeName("charged")
    record CreditsCharged(
            Operation operation,
            List<Posting> postings,
            @Nullable Long shortfall) implements OperationEvent {
        public CreditsCharged(Operation operation, List<Posting> postings) {
            this(operation, postings, null);
        }

        @Override
        public EntryType type() {
            return EntryType.CHARGED;
        }
    }

    /** A hold was given up. */
    @JsonTypeName("released")
    record ReservationReleased(
            Operation operation,
            List<Posting> postings,

            @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<Grant> restoredGrants)
            implements OperationEvent {
        @Override
        public EntryType type() {
            return EntryType.RELEASED;
        }
    }

    /** A hold reached its deadline. */
    @JsonTypeName("reservation_expired")
    record ReservationExpired(
            Operation operation,
            List<Posting> postings,

            @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<Grant> restoredGrants)
            implements OperationEvent {
        @Override
        public EntryType type() {
            return EntryType.RESERVATION_EXPIRED;
        }
    }

    /**
     * Captured credits were given back.
     *
     * @param grant the new grant for those whose own had expired
     * @param restoredGrants those that had been used up and have credits again
     * @param furtherGrants more new grants, if those credits were not all restricted alike
     */
    @JsonTypeName("refunded")
    record CreditsRefunded(
            Operation operation,
            List<Posting> postings,
            Approval approval,
            @Nullable Grant grant,
            List<Grant> restoredGrants,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<Grant> furtherGrants)
            implements OperationEvent {

        @Override
        public List<Grant> grants() {
            return Stream.concat(Stream.ofNullable(grant), furtherGrants.stream())
                    .toList();
        }

        @Override
        public EntryType type() {
            return EntryType.REFUNDED;
        }
    }

    /** A worker reported on an operation, and no credits moved. A {@code superseded} report changed nothing, as one of an earlier hold does. */
    @JsonTypeName("outcome")
    record OutcomeReported(
            Operation operation,
            Outcome reported,
            @Nullable Long reportedAmount,

            @JsonInclude(NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
            boolean superseded)
            implements OperationEvent {
        @Override
        public EntryType type() {
            return EntryType.OUTCOME;
        }
    }
}
