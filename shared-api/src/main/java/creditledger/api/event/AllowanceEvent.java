package creditledger.api.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import creditledger.api.value.Allowance;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An event in the life of an allowance. What it does to a period's grant is a {@link GrantEvent}. */
public sealed interface AllowanceEvent extends AccountEvent {

    @Override
    Allowance allowance();

    @Override
    default String operationId() {
        return allowance().id();
    }

    /**
     * An allowance was started. If it was sold whole, this makes the grants of all its periods, as scheduled ones.
     *
     * @param periodEnds when each of those ends; they are stored because a zone's rules may change later
     */
    @JsonTypeName("allowance_started")
    record AllowanceStarted(
            Allowance allowance,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            List<Instant> periodEnds)
            implements AllowanceEvent {

        @Override
        public EntryType type() {
            return EntryType.ALLOWANCE_STARTED;
        }

        @Override
        public List<Grant> grants() {
            return IntStream.range(0, periodEnds.size())
                    .mapToObj(i -> allowance.grantOf(
                            i + 1,
                            allowance.sequence(),
                            i == 0 ? allowance.startsAt() : periodEnds.get(i - 1),
                            periodEnds.get(i)))
                    .toList();
        }

        @Override
        public List<Posting> postings() {
            return grants().stream()
                    .flatMap(grant -> Stream.of(Move.GRANT, Move.SCHEDULE)
                            .map(move -> new Posting(move, grant.id(), grant.amount())))
                    .toList();
        }
    }

    /** An allowance got new terms for its next period, was given an end, or has reached it: {@code step} says which. */
    @JsonTypeName("allowance_changed")
    record AllowanceChanged(EntryType step, Allowance allowance) implements AllowanceEvent {

        @Override
        public EntryType type() {
            return step;
        }
    }
}
